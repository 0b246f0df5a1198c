# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""One client for Nova and the services beside it. Private to this collection.

The SDK finds the credentials and builds the session. Requests are made on that session directly, because the
SDK's own calls repeat a failed POST, have no timeout, and fetch extra specs flavor by flavor.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qs, quote, urlsplit

from .credentials import APP_NAME, in_project
from .errors import ApiError, Failure

DEFAULT_TIMEOUT = 60.0
READ_PAUSES = (0.0, 0.5, 2.0)
WORKERS = 4

T = TypeVar("T")
R = TypeVar("R")


class Service(NamedTuple):
    title: str
    type: str
    version: str | None = None
    microversion: str | None = None


NOVA = Service("Nova", "compute", "2.1", "2.86")
KEYSTONE = Service("Keystone", "identity", "3")
NEUTRON = Service("Neutron", "network")
PLACEMENT = Service("Placement", "placement", microversion="1.28")

_SYSTEM_SCOPE_REMEDY = (
    "The token is system-scoped, and Nova 27 and later accept only project-scoped ones by default. Use the "
    "credentials of a project's admin, or set fallback_project, or, up to Nova 31, set controller_enforce_scope "
    "to false ([oslo_policy] enforce_scope)."
)


class NotInCatalog(Failure):
    """The cloud has no such service, as far as this token shows."""


def path(*segments: object) -> str:
    return "".join("/" + quote(str(segment), safe="") for segment in segments)


def in_parallel(function: Callable[[T], R], items: Iterable[T], workers: int = WORKERS) -> list[R]:
    with ThreadPoolExecutor(workers) as pool:
        return list(pool.map(function, items))


class Client:
    def __init__(
        self,
        region: Any,
        warn: Callable[[str], None],
        fallback_project: str | None = None,
        fallback_domain: str | None = None,
    ) -> None:
        self.warn = warn
        self._region = region
        self._session = region.get_session()
        self._session.timeout = self._session.timeout or DEFAULT_TIMEOUT
        self._auth = self._session.auth
        self._fallback = fallback_project, fallback_domain
        self._endpoints: dict[str, str] = {}
        self._lock = threading.Lock()

    @property
    def scope(self) -> str:
        return "system" if getattr(getattr(self._auth, "auth_ref", None), "system_scoped", False) else "project"

    def get(self, url: str, service: Service = NOVA, **query: Any) -> Any:
        return _retried(lambda: self._request(service, "GET", url, params=query))

    def find(self, url: str, service: Service = NOVA) -> Any:
        """Like `get`, but None for what does not exist."""
        try:
            return self.get(url, service)
        except ApiError as error:
            if error.status != 404:
                raise
            return None

    def listing(self, url: str, key: str, service: Service = NOVA, **query: Any) -> list[dict[str, Any]]:
        """Every page of a list."""
        items: list[dict[str, Any]] = []
        markers: set[str] = set()
        while True:
            page = self.get(url, service, **query)
            if key not in page:
                raise Failure(f"{service.title}'s answer to GET {url} holds no {key}. Check its endpoint.")
            items += page[key]
            links = [link["href"] for link in page.get(f"{key}_links", []) if link["rel"] == "next"]
            if not links:
                return items
            # Only the marker is taken: behind a proxy, the link itself may name a host that we cannot reach.
            query["marker"] = parse_qs(urlsplit(links[0]).query)["marker"][0]
            if query["marker"] in markers:
                raise Failure(f"{service.title} answers GET {url} with the same page again and again.")
            markers.add(query["marker"])

    def write(self, method: str, url: str, body: Any = None, service: Service = NOVA) -> Any:
        """Send a change, once."""
        try:
            return self._request(service, method, url, json=body)
        except ApiError as error:
            if error.status is not None and error.status < 500:
                raise
            raise ApiError(f"{error} The request may have taken effect, and was not repeated.", error.status) from error

    def delete(self, url: str, service: Service = NOVA) -> None:
        try:
            self.write("DELETE", url, service=service)
        except ApiError as error:
            if error.status != 404:
                raise

    def _request(self, service: Service, method: str, url: str, **content: Any) -> Any:
        from keystoneauth1.exceptions import ClientException
        from keystoneauth1.session import Session

        auth, endpoint = self._log_in(service)
        headers = {"Accept": "application/json"}
        if service.microversion:
            headers["OpenStack-API-Version"] = f"{service.type} {service.microversion}"
        session = self._session
        if method != "GET":
            # uWSGI closes idle connections without notice. A read is simply repeated; a write gets a new connection.
            session = Session(verify=session.verify, cert=session.cert, timeout=session.timeout, app_name=APP_NAME)
        try:
            response = session.request(endpoint + url, method, auth=auth, headers=headers, raise_exc=False, **content)
        except ClientException as error:
            raise ApiError(f"{service.title} did not answer {method} {url}: {error}.", _status(error)) from error
        status = response.status_code
        if status == 403 and self._fall_back(auth, service):
            return self._request(service, method, url, **content)
        if status >= 300:
            said = f"{service.title} answered {method} {url} with {status}: {_reason(response)}"
            raise ApiError(f"{said} {self._advice(status)}".rstrip(), status)
        try:
            return response.json() if response.content else {}
        except ValueError as error:
            raise Failure(f"{service.title}'s answer to {method} {url} is not JSON. Check its endpoint.") from error

    def _log_in(self, service: Service) -> tuple[Any, str]:
        """The auth plugin in force, holding a token, and the service's URL."""
        with self._lock:
            auth, endpoint = self._auth, self._endpoints.get(service.type)
        if endpoint:
            return auth, endpoint
        endpoint = self._endpoint(auth, service)
        if not endpoint:
            # Keystone hides endpoints that hold a project ID from a system token.
            if self._fall_back(auth, service):
                return self._log_in(service)
            hint = " Endpoints that contain a project ID need a project-scoped token." if self.scope == "system" else ""
            raise NotInCatalog(
                f"The catalog has no {service.type} endpoint for this {self.scope}-scoped token. "
                f"Check region_name and interface.{hint}"
            )
        self._endpoints[service.type] = endpoint
        return auth, endpoint

    def _endpoint(self, auth: Any, service: Service) -> str | None:
        from keystoneauth1.exceptions import ClientException, EndpointNotFound

        try:
            self._session.get_auth_headers(auth)
            url = self._region.get_endpoint(service.type) or self._session.get_endpoint(
                auth,
                service_type=service.type,
                interface=self._region.get_interface(service.type),
                region_name=self._region.get_region_name(service.type) or None,
                version=service.version,
            )
        except EndpointNotFound:
            return None
        except ClientException as error:
            raise ApiError(f"Could not log in to Keystone: {error}", _status(error)) from error
        # Neutron is listed with or without its version.
        return str(url).rstrip("/").removesuffix("/v2.0" if service is NEUTRON else "") if url else None

    def _fall_back(self, refused: Any, service: Service) -> bool:
        """Move from system scope to the fallback project. True if the request deserves another try."""
        project, domain = self._fallback
        with self._lock:
            if refused is not self._auth:
                return True
            if not project or self.scope != "system":
                return False
            self._auth = in_project(self._region, project, domain)
            self._endpoints.clear()
        self.warn(f"{service.title} does not accept the system-scoped token, so the task went on in project {project}.")
        return True

    def _advice(self, status: int) -> str:
        if self.scope == "system" and status in (403, 500):
            return _SYSTEM_SCOPE_REMEDY
        if status == 403:
            return "The token is project-scoped; its user needs the admin role in that project."
        return ""


def _retried(read: Callable[[], T]) -> T:
    for pause in READ_PAUSES:
        try:
            return read()
        except ApiError as error:
            if not error.transient:
                raise
        time.sleep(pause)
    return read()


def _status(error: Exception) -> int | None:
    return getattr(error, "http_status", None)


def _reason(response: Any) -> str:
    """Each service wraps its message in one key of its own; a proxy's page has none."""
    try:
        (fault,) = response.json().values()
        reason = fault[0]["detail"] if isinstance(fault, list) else fault["message"]
    except (ValueError, LookupError, TypeError, AttributeError):
        reason = response.reason
    return " ".join(str(reason).split()).rstrip(".") + "."
