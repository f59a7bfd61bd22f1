"""The preview over HTTP."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kitgen.web.preview.preview import Preview
from kitgen.web.routes import as_json, page_routes, picture_routes


def routes_of(preview: Preview) -> list[Route]:
    async def state(request: Request) -> Response:
        await preview.bulletin.wait(request.query_params.get("after", ""))
        return as_json(await run_in_threadpool(preview.state, request.query_params))

    def pictures(request: Request) -> Response:
        return as_json(preview.pictures(request.query_params, request.query_params.getlist("card")))

    return [
        Route("/state", state),
        Route("/pictures", pictures),
        *picture_routes(preview.gallery, preview.document),
        *page_routes("kitgen.web.preview", "page", preview.lang),
    ]
