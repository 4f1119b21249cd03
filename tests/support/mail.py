"""Reading the site's mail, and a mail server on loopback that misbehaves to order."""

import re
import socketserver
import threading

from django.core import mail

from tests.support.serving import InAThread


def delivered():
    # Only here, as the fault harness uses the server with no Django set up.
    from accounts import tasks  # noqa: PLC0415

    tasks.send_mail()
    return mail.outbox


def mailed_link():
    return link_in(delivered()[-1].body)


def link_in(text):
    return re.search(r"http://[^/\s]+(\S+)", text)[1]


class MailServer(InAThread, socketserver.ThreadingTCPServer):
    """While `silent` it accepts and says nothing. `replies` overrides its answer to a command."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.port = self.server_address[1]
        self.silent, self.replies, self.calls, self.letters = False, {}, 0, []
        self.hang_up = threading.Event()


class _Conversation(socketserver.StreamRequestHandler):
    def handle(self):
        self.server.calls += 1
        if self.server.silent:
            self.server.hang_up.wait()
            return
        self._say("220 Ready")
        for line in self.rfile:
            command = line[:4].decode().upper()
            if command == "DATA":
                self._say("354 Go on")
                letter = b"".join(iter(self.rfile.readline, b".\r\n")).decode()
                if command not in self.server.replies:
                    self.server.letters.append(letter)
            self._say(self.server.replies.get(command, "250 Done"))

    def _say(self, words):
        self.wfile.write(f"{words}\r\n".encode())
