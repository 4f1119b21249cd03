from channels.testing import WebsocketCommunicator

from config.asgi import application

PATIENCE = 10


class Socket(WebsocketCommunicator):
    def __init__(self, player, path=None, origin="http://localhost:8000", **more):
        cookies = player.client.cookies.output(attrs=[], header="", sep=";").strip()
        fields = {"host": "localhost:8000", "origin": origin, "cookie": cookies} | more
        headers = [(name.encode(), value.encode()) for name, value in fields.items()]
        super().__init__(application, path or player.table["socket"], headers)

    async def __aenter__(self):
        self.accepted, _ = await self.connect(PATIENCE)
        return self

    async def __aexit__(self, *error):
        await self.disconnect(timeout=PATIENCE)

    async def next(self, **wanted):
        while True:
            message = await self.receive_json_from(PATIENCE)
            if wanted.items() <= message.items():
                return message
