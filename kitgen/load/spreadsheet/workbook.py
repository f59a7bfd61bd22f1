"""One sheet of a workbook of any format as a grid."""

from kitgen.load.files import ZIP
from kitgen.load.spreadsheet.archive import DAMAGE, Archive
from kitgen.load.spreadsheet.cells import Sheets
from kitgen.load.spreadsheet.grid import CellGrid
from kitgen.load.spreadsheet.ods import ods_sheets
from kitgen.load.spreadsheet.xlsx import xlsx_sheets
from kitgen.model import GameError, Message, Node, Place, error
from kitgen.model.spelling import hint
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import plain


def read_workbook(data: bytes, file: str, sheet: Node | None, reading: Reading) -> CellGrid:
    """The named sheet, else the first that is shown and holds anything."""
    try:
        sheets = _sheets(data, file, reading)
        if sheet:
            typed = str(sheet.value)
            read = next((read for name, read in sheets.items() if plain(name) == plain(typed)), None)
            if read is None:
                raise GameError(error("unknown-sheet", sheet.place, typed=typed, hint=hint(typed, sheets)))
            return read()
        for name, read in sheets.items():
            if (grid := read()).rows:
                if others := [other for other in sheets if other != name][:8]:
                    reading.notes.append(Message.of("guess.sheet", file=file, sheet=name, others=others))
                return grid
    except DAMAGE:
        raise GameError(error("not-text", Place(file))) from None
    return CellGrid(file)


def _sheets(data: bytes, file: str, reading: Reading) -> Sheets:
    if not data.startswith(ZIP):
        from kitgen.load.spreadsheet.xls import xls_sheets

        return xls_sheets(data, file, reading)
    archive = Archive(data, Place(file))
    return ods_sheets(archive) if "content.xml" in archive.parts else xlsx_sheets(archive)
