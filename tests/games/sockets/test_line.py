import socket

import pytest
from daphne.ws_protocol import WebSocketFactory
from twisted.internet import tcp
from twisted.internet.testing import MemoryReactorClock
from websockets.protocol import Protocol, Side

from games.sockets import line

LARGEST_IN = 64 * 1024


class Reader:
    """At the far end of a real connection. It reads only when it is told to."""

    def __init__(self, near, far):
        reactor = MemoryReactorClock()
        factory = WebSocketFactory(None, reactor=reactor)
        factory.protocol = line.Line
        factory.setProtocolOptions(
            openHandshakeTimeout=0, closeHandshakeTimeout=0, maxMessagePayloadSize=LARGEST_IN
        )
        self.line, self.far = factory.buildProtocol(None), far
        self.transport = tcp.Server(near, self.line, far.getsockname(), None, 0, reactor)
        self.line.makeConnection(self.transport)
        self.line.state = self.line.STATE_OPEN

    def is_sent(self, name, *, perishable=False):
        text = name.ljust(5000)
        self.line.handle_reply({"type": "websocket.send", "text": text, "perishable": perishable})

    def reads_up_to(self, last):
        client, heard = Protocol(Side.CLIENT), []
        while last not in heard:
            self.transport.doWrite()
            client.receive_data(self.far.recv(1 << 20))
            heard += [frame.data.decode("latin-1").strip() for frame in client.events_received()]
        return heard


@pytest.fixture
def reader():
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.create_connection(server.getsockname(), timeout=10) as far,
        server.accept()[0] as near,
    ):
        yield Reader(near, far)


def test_someone_who_keeps_up_gets_every_view(reader):
    for n in range(200):
        reader.is_sent(f"view {n}", perishable=True)
        assert reader.reads_up_to(f"view {n}") == [f"view {n}"]


def test_more_may_go_out_in_one_message_than_may_come_in(reader):
    everyone = "x" * 3 * LARGEST_IN
    reader.is_sent(everyone)
    assert reader.reads_up_to(everyone) == [everyone]


def test_someone_behind_gets_the_newest_view_and_everything_else(reader):
    for n in range(2000):
        reader.is_sent(f"view {n}", perishable=True)
        if n in (1000, 1500, 1999):
            reader.is_sent(f"chat {n}")
    *early, one, two, view, _ = reader.reads_up_to("chat 1999")
    assert (one, two, view) == ("chat 1000", "chat 1500", "view 1999")
    assert early == [f"view {n}" for n in range(len(early))]
    assert len(early) < 200


def test_what_waits_is_sent_before_a_close(reader):
    for n in range(500):
        reader.is_sent(f"view {n}", perishable=True)
    reader.is_sent("error")
    reader.line.handle_reply({"type": "websocket.close", "code": 0x1133})
    assert reader.reads_up_to("\x113")[-3:-1] == ["view 499", "error"]


def test_someone_who_never_reads_is_cut_off(reader):
    for _ in range(2 * line.MOST_BYTES // 5000):
        if reader.line.state == reader.line.STATE_OPEN:
            reader.is_sent("chat")
    assert reader.line.state == reader.line.STATE_CLOSED
