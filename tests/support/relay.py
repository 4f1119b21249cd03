"""A line between a browser and a site, on loopback, which a test can cut."""

import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Call)
        self.site, self.url = site, f"http://127.0.0.1:{self.server_address[1]}"
        self.up, self.callers = True, set()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def verify_request(self, caller, address):
        self.callers.add(caller)
        return self.up

    def cut(self):
        self.up = False
        for caller in list(self.callers):
            _hang_up(caller)

    def mend(self):
        self.up = True

    def server_close(self):
        self.shutdown()
        self.cut()
        super().server_close()


class _Call(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.site.port)) as site:
            threading.Thread(target=_pass_on, args=[site, self.request], daemon=True).start()
            _pass_on(self.request, site)


def _pass_on(source, target):
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            target.sendall(data)
    _hang_up(target)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
