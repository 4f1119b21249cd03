import threading


class InAThread:
    """For a socketserver with a `hang_up` event, which frees the handlers that keep silent."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.hang_up.set()
        self.shutdown()
        self.server_close()
