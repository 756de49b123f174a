"""The files of the browser client, read once. Nothing else on the disk can be asked for."""

import os
import re
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


class File(NamedTuple):
    media_type: str
    body: bytes
    etag: str


class Page:
    def __init__(self) -> None:
        self._files = read_page()

    async def serve(self, request: Request) -> Response:
        file = self._files.get(request.scope["path"])
        if file is None:
            raise HTTPException(404)
        headers = {"ETag": file.etag}
        if file.etag in request.headers.get("If-None-Match", ""):  # a proxy may have added "W/"
            return Response(status_code=304, headers=headers)
        return Response(file.body, headers=headers, media_type=file.media_type)


def read_page() -> dict[str, File]:
    """Each file by the path of its address."""
    here = Path(__file__).resolve().parents[1]
    root = here / "web" if (here / "web").is_dir() else here.parents[1] / "client_web"
    files = {}
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name != "node_modules" and name[0] != "."]
        for path in (Path(folder, name) for name in names):
            for_tools = path.suffix == ".json" and path.parent == root
            if path.suffix in MEDIA_TYPES and not for_tools:
                body = path.read_bytes()
                if path.suffix == ".js":
                    body = _without_jsdoc(body)
                etag = f'"{sha256(body).hexdigest()[:16]}"'
                address = f"/{path.relative_to(root).as_posix()}"
                files[address] = File(MEDIA_TYPES[path.suffix], body, etag)
    files["/"] = files["/index.html"]
    return files


def _without_jsdoc(script: bytes) -> bytes:
    """Types are for the checker, and an eighth of the page's weight. Line numbers stay true."""
    return re.sub(
        rb"[ \t]*/\*\*\s.*?\*/", lambda found: b"\n" * found[0].count(b"\n"), script, flags=re.S
    )
