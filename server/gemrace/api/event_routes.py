"""The routes of events: the public list, the results, and telling their codes from rooms'."""

from functools import partial
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response

from gemrace.api.event_handlers import event_code
from gemrace.api.responses import json, sentence
from gemrace.events import spreadsheet
from gemrace.limits.scheduler import SLICE_SECONDS, Priority
from gemrace.node import Node
from gemrace.players.identity import code_or_refusal
from gemrace_core.event.views import View
from gemrace_core.refusals import Refused


async def view_for(node: Node, request: Request, typed: str) -> View:
    """The event whose code a request names, or raise `Refused`. A wrong code counts as a guess."""
    account = request.state.account
    with node.quotas.guess(request.state.address):
        event = await node.events.ask(event_code(typed), account)
    look = partial(node.events.load(event.code).audience.view_of, event)
    view: View = await account.run(look, Priority.BULK)
    return view


class EventRoutes:
    def __init__(self, node: Node) -> None:
        self._node = node

    async def listed(self, request: Request) -> Response:
        return json({"events": await self._node.events.listed()})

    async def _download(self, request: Request) -> View:
        """The results of a large event take megabytes, so an address gets a few at a time."""
        state = request.state
        await state.cleanup.enter_async_context(self._node.quotas.download(state.address))
        return await view_for(self._node, request, request.path_params["code"])

    async def results(self, request: Request) -> Response:
        view = await self._download(request)
        account = request.state.account
        standings, matches = await account.gather(view.rows()), await account.gather(view.matches())
        answer = partial(json, view.results(standings, matches))
        response: Response = await account.run(answer, Priority.BULK, SLICE_SECONDS)
        return response

    async def csv(self, request: Request) -> Response:
        separator = request.query_params.get("separator", ",")
        if separator not in spreadsheet.SEPARATORS:
            return sentence(HTTPStatus.BAD_REQUEST, "The separator is a comma or a semicolon.")
        view = await self._download(request)
        account = request.state.account
        write = partial(spreadsheet.csv_of, await account.gather(view.rows()), separator)
        return Response(
            await account.run(write, Priority.BULK, SLICE_SECONDS),
            headers={
                "Content-Disposition": f'attachment; filename="gemrace-{view.event.code}.csv"'
            },
            media_type="text/csv; charset=utf-8",
        )

    async def kind_of_code(self, request: Request) -> Response:
        store = self._node.store
        with self._node.quotas.guess(request.state.address):
            code = code_or_refusal(request.path_params["code"])
            for kind, logs in (("event", store.events), ("room", store)):
                if (await logs.read([(code, 0)], 1))[0]:
                    return json({"code": code, "kind": kind})
            raise Refused("no_such_room", "There is no room or event with that code.")
