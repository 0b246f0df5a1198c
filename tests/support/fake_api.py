"""A JSON API on loopback that, on request, produces faults that a real one will not: 503s, silence, hang-ups."""

import json
import re
import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

ROUTES = []


class Refusal(Exception):
    pass


def require(condition, status, message):
    if not condition:
        raise Refusal(status, message)


def route(method, pattern):
    def register(function):
        ROUTES.append((method, re.compile(pattern.replace("{}", "([^/]+)")), function))
        return function

    return register


@dataclass
class Fault:
    pattern: str
    status: int | None
    times: int
    skip: int
    applied: bool


class FakeApi(ABC):
    def __init__(self):
        self.requests, self.faults, self.drops_reused_connections = [], [], False
        self.before_request = lambda line: None
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.api = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    @abstractmethod
    def admit(self, path, headers):
        """Raises a Refusal if the caller may not make this request."""

    @abstractmethod
    def headers_for(self, answer):
        """The headers that go with this body."""

    def line(self, method, path):
        """The request as it is logged, routed and matched by faults."""
        return f"{method} {path}"

    def fail(self, pattern, status, times=1000, skip=0, applied=False):
        """Answer requests whose "METHOD /path" matches with `status`; None means no answer at all."""
        self.faults.append(Fault(pattern, status, times, skip, applied))

    def handle(self, method, url, headers, body):
        parts = urlsplit(url)
        line = self.line(method, parts.path)
        with self._lock:
            self.requests.append(line)
            self.before_request(line)
            fault = self._fault_for(line)
            if not fault or fault.applied:
                answer = self._dispatch(line, dict(parse_qsl(parts.query)), headers, body)
        if fault and fault.status is None:
            self._closing.wait(5)
        return (fault.status, {"fault": {"message": "Injected fault"}}) if fault else answer

    def _fault_for(self, line):
        for fault in self.faults:
            if fault.times and re.search(fault.pattern, line):
                fault.skip -= 1
                if fault.skip < 0:
                    fault.times -= 1
                    return fault
        return None

    def _dispatch(self, line, query, headers, body):
        method, path = line.split(" ")
        self._query, self._body = query, body
        try:
            self.admit(path, headers)
            for routed_method, pattern, function in ROUTES:
                if method == routed_method and (match := pattern.fullmatch(path)):
                    return 200, function(self, *map(unquote, match.groups()))
            raise Refusal(404, "No such route")
        except Refusal as refusal:
            return refusal.args[0], {"fault": {"message": refusal.args[1]}}


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        status, answer = self.server.api.handle(self.command, self.path, self.headers, body)
        if status is None:
            return
        data = json.dumps(answer).encode() if answer else b""
        if self.server.api.drops_reused_connections:
            self.protocol_version = "HTTP/1.1"
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        for name, value in self.server.api.headers_for(answer or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)
        if self.server.api.drops_reused_connections:
            self.rfile.read(1)

    do_GET = do_POST = do_PUT = do_DELETE = answer

    def log_message(self, *_):
        pass
