"""The files of the browser client, read and compressed once. Nothing else can be asked for.

Each file is served under `/v/VERSION/`, where browsers may keep it for good, and at its plain
path, where they must ask again. The version is a hash of all the files.
"""

import gzip
import os
import posixpath
import re
from base64 import b64encode
from functools import cache, lru_cache
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from gemrace.api.outside.module import one_module
from gemrace.api.previews import tags_for
from gemrace.api.responses import CONTENT_POLICY
from gemrace.node import Node

MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
FOR_GOOD = "public, max-age=31536000, immutable"
STYLE_ORDER = ("ui", "race", "modes", "screens", "admin")
"""The style sheets of a later folder override those of an earlier one."""
PREVIEW = b"<!-- preview -->"
"""The place in index.html for the tags that chat apps read."""

_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)";', re.M)
_OF_ADMIN = re.compile(r"/?(admin\b|lang/[\w-]+/admin\.js)")
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))", re.I)


class File(NamedTuple):
    media_type: str
    body: bytes
    gzipped: bytes | None
    digest: str


class Page:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._files = {
            path: file
            for path, file in read_page().items()
            if node.config.admin_token or not _OF_ADMIN.match(path)
        }
        self._prefix = f"/v/{page_version()}/"
        loader = "sha256-" + b64encode(sha256(_sources()["loader.js"]).digest()).decode()
        self._policy = f"{CONTENT_POLICY}; script-src-elem 'self' '{loader}'"

    async def serve(self, request: Request) -> Response:
        path: str = request.scope["path"]
        versioned = path.startswith(self._prefix)
        file = self._files.get(path[len(self._prefix) - 1 :] if versioned else path)
        if file is None:
            # It may be a file of another version, which the next server that is asked does have.
            raise HTTPException(HTTPStatus.NOT_FOUND, headers={"Cache-Control": "no-store"})
        headers = {"Vary": "Accept-Encoding"}
        if file is self._files["/"]:
            file = _document_with(await tags_for(self._node, request))
        if file.media_type == MEDIA_TYPES[".html"]:
            headers["Content-Security-Policy"] = self._policy
        elif versioned:  # it is no document, and the usual policy is a tenth of a small file
            headers["Content-Security-Policy"] = "default-src 'none'"
        if versioned:
            headers["Cache-Control"] = FOR_GOOD
        else:
            headers["ETag"] = f'W/"{file.digest}"'
        if file.digest in request.headers.get("If-None-Match", ""):  # a proxy may have added to it
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
        body = file.body
        if file.gzipped and _TAKES_GZIP.search(request.headers.get("Accept-Encoding", "")):
            body, headers["Content-Encoding"] = file.gzipped, "gzip"
        return Response(body, headers=headers, media_type=file.media_type)


@cache
def page_version() -> str:
    return _digest(msgspec.msgpack.encode(_sources()))


@cache
def read_page() -> dict[str, File]:
    """Each file by its plain path."""
    sources = _sources() | {"index.html": _document(admin=False)}
    files = {f"/{path}": _file(Path(path).suffix, body) for path, body in sources.items()}
    return files | {
        "/": files["/index.html"],
        "/admin": _file(".html", _document(admin=True)),
        "/gemrace.mjs": _file(".js", one_module(sources)),
    }


@lru_cache(maxsize=64)
def _document_with(tags: bytes) -> File:
    return _file(".html", read_page()["/"].body.replace(PREVIEW, tags))


def _file(suffix: str, body: bytes) -> File:
    gzipped = None if suffix == ".png" else gzip.compress(body, mtime=0)
    return File(MEDIA_TYPES[suffix], body, gzipped, _digest(body))


def needs_of_files() -> dict[str, list[str]]:
    """What each file needs directly, so that the page can ask for all of a screen at once.

    A module needs what it imports, the style sheets of its own folder, and the English words that
    are named after that folder. The words outside any screen are those of `lang/text.js`.
    """
    sources = _sources()
    sheets = [path for path in sources if path.endswith(".css")]
    needs: dict[str, list[str]] = {}
    loaded = {path for path in sources if path.endswith((".js", ".css", ".json"))} - {"loader.js"}
    for path in sorted(loaded, key=_style_rank):
        folder, needs[path] = posixpath.dirname(path), []
        if path.endswith(".js"):
            imports = _IMPORT.findall(sources[path].decode())
            words = "common" if path == "lang/text.js" else posixpath.basename(folder)
            needs[path] = [
                *(posixpath.normpath(posixpath.join(folder, each)) for each in imports),
                *(each for each in sheets if posixpath.dirname(each) == folder),
                *({f"lang/en/{words}.js"} & sources.keys()),
            ]
    return needs


def _style_rank(path: str) -> tuple[int, str]:
    top = path.partition("/")[0]
    return STYLE_ORDER.index(top) if top in STYLE_ORDER else -1, path


def _document(*, admin: bool) -> bytes:
    """index.html, with the manifest and the loader in their places."""
    sources, entry = _sources(), "admin/main.js" if admin else "main.js"
    needs = {
        path: needed
        for path, needed in needs_of_files().items()
        if admin or not _OF_ADMIN.match(path)
    }
    places = {path: place for place, path in enumerate(needs)}
    numbered = {path: [places[each] for each in needed] for path, needed in needs.items()}
    manifest = msgspec.json.encode({"version": page_version(), "entry": entry, "needs": numbered})
    document = sources["index.html"].replace(b'{"manifest": null}', manifest)
    return document.replace(b"/* loader.js */", sources["loader.js"])


@cache
def _sources() -> dict[str, bytes]:
    here = Path(__file__).resolve().parents[1]
    root = here / "web" if (here / "web").is_dir() else here.parents[1] / "client_web"
    sources = {}
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name != "node_modules" and name[0] != "."]
        for path in (Path(folder, name) for name in names if name[0] != "."):
            for_tools = path.suffix == ".json" and path.parent == root
            if path.suffix in MEDIA_TYPES and not for_tools:
                # A browser hashes the loader with plain line ends, whatever the checkout has.
                binary = path.suffix == ".png"
                body = path.read_bytes() if binary else path.read_text("utf-8").encode()
                sources[path.relative_to(root).as_posix()] = body
    return dict(sorted(sources.items()))


def _digest(body: bytes) -> str:
    return sha256(body).hexdigest()[:12]
