"""The routes that both pages have. No request ever names a file: all that is served is in memory."""

import json
import re
from collections.abc import Callable
from http import HTTPStatus
from importlib.resources import files
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kitgen.files.workspace import BUNDLED
from kitgen.model import GameError
from kitgen.web.gallery import Document, Gallery
from kitgen.words import catalogue

_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_FONTS = {"/font.ttf": "Pretendard-Regular.ttf", "/bold.ttf": "Pretendard-Bold.ttf"}  # a computer may have no Korean
_LASTING = {"Cache-Control": "private, max-age=86400, immutable"}
_DOCUMENT = re.compile(r"([0-9a-f]+)(?:(?:/[^/]+)?\.pdf|/([1-9][0-9]{0,5})\.png)")


def as_json(value: object, status: int = HTTPStatus.OK) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")


def page_routes(package: str, area: str, lang: str) -> list[Route]:
    """The files of `package`'s page, and its words: an area of the catalogue, in `lang` unless another is asked for."""

    def fixed(path: str, body: bytes, kind: str, headers: dict[str, str] | None = None) -> Route:
        return Route(path, lambda _: Response(body, headers=headers, media_type=kind))

    def words(request: Request) -> Response:
        asked = request.query_params.get("lang", "")
        spoken = asked if asked in catalogue.LANGUAGES else lang
        return as_json({"lang": spoken, **{key: entry[spoken] for key, entry in catalogue.entries(area).items()}})

    return [
        *(
            fixed("/" + file.name.removesuffix("index.html"), file.read_bytes(), kind)
            for owner in ("kitgen.web", package)
            for file in (files(owner) / "page").iterdir()
            if (kind := _KINDS.get(file.name.rpartition(".")[2]))
        ),
        *(fixed(path, (BUNDLED / "fonts" / name).read_bytes(), "font/ttf", _LASTING) for path, name in _FONTS.items()),
        Route("/words", words),
    ]


def picture_routes(gallery: Gallery, document_of: Callable[[str], Document | None]) -> list[Route]:
    """Their addresses are made from their content."""

    def card(request: Request) -> Response:
        try:
            png = gallery.png(f"/card/{request.path_params['name']}")
        except GameError:  # printing the sheets reports it
            raise HTTPException(HTTPStatus.UNPROCESSABLE_ENTITY) from None
        if not png:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return Response(png, headers=_LASTING, media_type="image/png")

    def document(request: Request) -> Response:
        match = _DOCUMENT.fullmatch(request.path_params["name"])
        found = document_of(match[1]) if match else None
        if not match or not found or int(match[2] or 0) > len(found.pages):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        if match[2]:
            return Response(found.png(int(match[2]) - 1), headers=_LASTING, media_type="image/png")
        named = {"Content-Disposition": f"inline; filename*=UTF-8''{quote(found.name)}"}
        return Response(found.pdf, headers=_LASTING | named, media_type="application/pdf")

    return [Route("/card/{name}", card), Route("/document/{name:path}", document)]
