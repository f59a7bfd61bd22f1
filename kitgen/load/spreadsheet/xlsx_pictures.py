"""Where the pictures of an .xlsx workbook lie: pasted over its rows, or placed in its cells."""

from collections.abc import Mapping

from kitgen.load.spreadsheet.archive import Archive, Attributes, linked_id
from kitgen.load.spreadsheet.cells import Cells

_EMU = 12_700  # in a point
_ANCHORS = ("twoCellAnchor", "oneCellAnchor", "absoluteAnchor")
_MOST_SPANNED = 2000


def paste_drawing(archive: Archive, part: str, cells: Cells) -> None:
    links = archive.links(part)
    found: dict[str, str] = {}  # of the anchor that is being read
    corner = ""

    def opened(tag: str, attributes: Attributes) -> None:
        nonlocal corner
        if tag in _ANCHORS:
            found.clear()
        elif tag in ("from", "to"):
            corner = tag
        elif tag == "ext" and "cy" in attributes:
            found.setdefault("height", attributes["cy"])
        elif tag == "pos":
            found["from.rowOff"] = attributes["y"]
        elif tag == "blip":
            link = links.get(linked_id(attributes, "embed"))
            found.setdefault("picture", archive.picture_name(link.part) if link else "")

    def closed(tag: str, text: str) -> None:
        if tag in ("row", "rowOff", "col"):
            found[f"{corner}.{tag}"] = text
        elif tag in _ANCHORS and "picture" in found:
            figures = {key: int(float(value)) for key, value in found.items() if key != "picture"}
            row, below = figures.get("from.row", 0) + 1, figures.get("from.rowOff", 0) / _EMU
            height = figures.get("height", 0) / _EMU
            if "to.row" in figures:
                spanned = range(row, figures["to.row"] + 1)[:_MOST_SPANNED]
                height = sum(map(cells.height_of, spanned)) + figures.get("to.rowOff", 0) / _EMU - below
            cells.paste(found["picture"], row, figures.get("from.col", 0), below, height)

    archive.walk(part, opened, closed)


def in_cells(archive: Archive, parts: Mapping[str, str]) -> dict[str, str]:
    """Each picture's name, by the `vm` of Excel's cells or by the name in WPS's formula. `parts` are by their kind."""
    pictures = {}
    if "cellImage" in parts:
        links, name = archive.links(parts["cellImage"]), ""
        for tag, attributes in archive.elements(parts["cellImage"], "cNvPr", "blip"):
            if tag == "cNvPr":
                name = attributes.get("name", "")
            elif link := links.get(linked_id(attributes, "embed")):
                pictures[name] = archive.picture_name(link.part)
    if {"sheetMetadata", "rdRichValue", "rdRichValueStructure", "richValueRel"} <= parts.keys():
        links = archive.links(parts["richValueRel"])
        files = [links[linked_id(one)].part for _, one in archive.elements(parts["richValueRel"], "rel")]
        values = _rich_values(archive, parts)
        for number, index in enumerate(_rich_indexes(archive, parts["sheetMetadata"]), 1):
            if index is not None and (file := values[index].get("_rvRel:LocalImageIdentifier")):
                pictures[str(number)] = archive.picture_name(files[int(file)])
    return pictures


def _rich_indexes(archive: Archive, part: str) -> list[int | None]:
    """For each entry that a cell's `vm` counts, its rich value."""
    kinds: list[str] = []
    blocks: list[int] = []
    indexes: list[int | None] = []
    of_values = False
    for tag, one in archive.elements(part, "metadataType", "rvb", "cellMetadata", "valueMetadata", "rc"):
        if tag == "metadataType":
            kinds.append(one["name"])
        elif tag == "rvb":
            blocks.append(int(one["i"]))
        elif tag != "rc":
            of_values = tag == "valueMetadata"
        elif of_values:
            index = blocks[int(one["v"])] if blocks else int(one["v"])
            indexes.append(index if kinds[int(one["t"]) - 1] == "XLRICHVALUE" else None)
    return indexes


def _rich_values(archive: Archive, parts: Mapping[str, str]) -> list[dict[str, str]]:
    structures: list[list[str]] = []
    for tag, one in archive.elements(parts["rdRichValueStructure"], "s", "k"):
        if tag == "s":
            structures.append([])
        else:
            structures[-1].append(one["n"])
    values: list[tuple[list[str], list[str]]] = []

    def opened(tag: str, attributes: Attributes) -> None:
        if tag == "rv":
            values.append((structures[int(attributes["s"])], []))

    def closed(tag: str, text: str) -> None:
        if tag == "v":
            values[-1][1].append(text)

    archive.walk(parts["rdRichValue"], opened, closed)
    return [dict(zip(keys, given, strict=False)) for keys, given in values]
