"""Everything that differs between sites comes from the environment: see docs/running.md."""

import hashlib
import socket
import ssl
from typing import Any
from urllib.parse import urlsplit

from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import to_language

from config import environment as env
from config import files, public_url

DEBUG = env.flag("PARLOUR_DEBUG", False)
SECRET_KEY = env.secret("PARLOUR_SECRET_KEY") or files.stored_secret(files.data_dir())
REDIS_URL = env.url("REDIS_URL", ("redis", "rediss"))
THROTTLE = env.flag("PARLOUR_THROTTLE", True)
HOUSE_GAMES = env.flag("PARLOUR_HOUSE_GAMES", True)
PRACTICE_DAYS = env.number("PARLOUR_PRACTICE_DAYS", 30, least=1)
#: Child processes in which bots and the coach think. With none, they think in this one.
THINKERS = env.number("PARLOUR_THINKERS", 2, most=8)
#: How many daily backups a site on SQLite keeps.
BACKUPS = env.number("PARLOUR_BACKUPS", 7, most=365)

# `serve` fills in these two once it knows where it listens.
#: Marks this web process's connections, so that its next start can clear them.
SERVER_NAME = socket.gethostname()
#: The address that invites use when the host is browsing on localhost.
LAN_ADDRESS = ""

INSTALLED_APPS = [
    "config",
    "staff",
    "clubs",
    "alerts",
    "lobby",
    "games",
    "accounts",
    "venue",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    # Without discovery: staff/site.py lists all that the admin has.
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "servestatic",
]

MIDDLEWARE = [
    "config.middleware.proxies.ProxyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    # After static files, which are zipped already. It pads each answer against BREACH.
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "config.repeats.middleware.RepeatsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.LanguageMiddleware",
    "accounts.middleware.SanctionsMiddleware",
    "config.middleware.door.DoorMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
TIME_ZONE = "UTC"

# Languages

LANGUAGE_CODE = "en-gb"
#: A folder for each language but English, with its catalogue and its rules pages.
LOCALE_PATHS = [files.ASSETS / "locale"]
LANGUAGES = [
    (LANGUAGE_CODE, "English"),
    *((code, LANG_INFO[code]["name_local"]) for code in map(to_language, files.locales())),
]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [files.ASSETS / "templates", *LOCALE_PATHS],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "django.templatetags.l10n", "venue.filters"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context.template_context",
                "accounts.address.template_context",
                "lobby.catalogue.template_context",
            ],
        },
    }
]

STATICFILES_DIRS = [files.ASSETS / "static"]
# One hash in the prefix covers ES modules' relative imports too, so no release runs a stale one.
_fingerprint = files.fingerprint(files.ASSETS / "static", *LOCALE_PATHS)
STATIC_URL = f"/static/{_fingerprint}/"
# `serve` fills it, so that a site needs no build step. With DEBUG the sources are served instead.
STATIC_ROOT = files.data_dir() / "static-cache" / _fingerprint
SERVESTATIC_MIMETYPES = {".webmanifest": "application/manifest+json"}
SERVESTATIC_MAX_AGE = 0 if DEBUG else 365 * 24 * 3600

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        # For the QR code that sets up two-factor codes.
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
    }
}
CSRF_FAILURE_VIEW = "config.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

# The address

#: The origin of every link that leaves the site. Without it, each follows its request.
PUBLIC_URL = public_url.read("PARLOUR_URL")
#: Whether `serve` may take this machine's address for the one that friends can reach.
LAN_LINKS = env.flag("PARLOUR_LAN_LINKS", True) and not PUBLIC_URL
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.hosts("PARLOUR_ALLOWED_HOSTS")]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(public_url.host_of(PUBLIC_URL))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

ALLAUTH_TRUSTED_PROXY_COUNT = env.number("PARLOUR_PROXIES", 0, most=9)
TRUST_LOCAL_PROXY = not env.text("PARLOUR_PROXIES")

_only_https = env.flag("PARLOUR_HTTPS", False)
if _only_https and PUBLIC_URL.startswith("http:"):
    raise ImproperlyConfigured("PARLOUR_URL must start with https://, because PARLOUR_HTTPS is 1.")
if _only_https or PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    # HSTS binds every port of a host, and a site on a port of its own may have neighbours.
    SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _only_https or not urlsplit(PUBLIC_URL).port else 0
    # ProxyMiddleware redirects, and one site's address is no reason to bind a whole domain.
    SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W005", "security.W008", "security.W021"]
if _only_https:
    SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SILENCED_SYSTEM_CHECKS = []

# Database

DATABASES: dict[str, dict[str, Any]] = {
    "default": env.database("DATABASE_URL")
    or {"ENGINE": "django.db.backends.sqlite3", "NAME": files.data_dir() / "parlour.sqlite3"}
}
SQLITE = {
    # IMMEDIATE makes writers queue up; without it most racing writes fail.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    # config/sqlite/checkpoints.py stands in for SQLite's own, once the log has passed 4 MB.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA wal_autocheckpoint=0; "
    "PRAGMA journal_size_limit=4000000",
}
_defaults: dict[str, Any]
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["ENGINE"] = "config.sqlite"
    _defaults = SQLITE
else:
    # A pool, because persistent connections leak under ASGI.
    # With parameters sent apart, the server can keep the plans of a move's statements.
    _defaults = {
        # Until `reconnect_timeout` its tries come at doubling intervals, and no other is made.
        "pool": {"min_size": 1, "max_size": 12, "timeout": 3, "reconnect_timeout": 1},
        "server_side_binding": True,
        "prepare_threshold": 5,
    }
    if env.flag("PARLOUR_POOLER", False):
        # Each transaction may get another of the server's connections, so none may hold state.
        _defaults["prepare_threshold"] = None
        DATABASES["default"]["DISABLE_SERVER_SIDE_CURSORS"] = True
DATABASES["default"]["OPTIONS"] = _defaults | DATABASES["default"].get("OPTIONS", {})
DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "django.contrib.auth.backends.ModelBackend",
    "allauth.account.auth_backends.AuthenticationBackend",
]
PASSWORD_HASHERS = ["accounts.login.hashers.OneAtATime"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_COOKIE_AGE = 365 * 24 * 3600
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "accounts.login.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.login.forms.LoginForm",
    "signup": "accounts.login.forms.SignupForm",
    "reset_password": "accounts.login.forms.ResetPasswordForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_SESSION_REMEMBER = True
# Any number of accounts may have typed an address. The adapter refuses one that is confirmed.
ACCOUNT_PREVENT_ENUMERATION = "strict"
# allauth's pause between confirmations is for each address, so a stranger could use it up.
ACCOUNT_RATE_LIMITS = THROTTLE and {"confirm_email": "5/m/key", "confirm_again": "1/3m/key"}

MFA_ADAPTER = "accounts.login.adapter.MFAAdapter"
# Email is optional here, so an unverified one must not bar two-factor codes.
MFA_ALLOW_UNVERIFIED_EMAIL = True

SOCIALACCOUNT_ADAPTER = "accounts.login.adapter.SocialAdapter"
# Everyone chooses the name that the table will see.
SOCIALACCOUNT_AUTO_SIGNUP = False
SOCIALACCOUNT_PROVIDERS = {}
for _provider, _origin in {
    "github": "https://github.com",
    "google": "https://accounts.google.com",
}.items():
    _id, _secret = (f"PARLOUR_{_provider.upper()}_{part}" for part in ("ID", "SECRET"))
    if env.text(_id):
        _app = {"client_id": env.text(_id), "secret": env.required(_secret, _id)}
        INSTALLED_APPS.append(f"allauth.socialaccount.providers.{_provider}")
        SOCIALACCOUNT_PROVIDERS[_provider] = {"APPS": [_app]}
        # Browsers hold the redirect that follows a form to this rule too.
        CONTENT_SECURITY_POLICY["DIRECTIVES"]["form-action"].append(_origin)

globals().update(env.email("EMAIL_URL"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.text("PARLOUR_FROM_EMAIL", "Parlour <parlour@localhost>")

#: The only hosts that web push is posted to.
PUSH_HOSTS = [
    "fcm.googleapis.com",
    "jmt17.google.com",  # Chromium's builds other than Chrome
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
    *env.hosts("PARLOUR_PUSH_HOSTS", ports=True),
]

# Messages and tasks

CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_DEFAULT_QUEUE = "clocks"
CELERY_TASK_ROUTES = {
    f"games.tasks.{name}": {"queue": "bots"} for name in ("think", "review", "catch_up")
}
# A lost nudge is made good by the sweep, so nobody waits for a broker that is down.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# Mail with no EMAIL_URL is printed, and is not for the log.
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
# Without these two a nudge is taken up a third of a second late.
CELERY_WORKER_TIMER_PRECISION = 0.02
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "games.tasks.sweep", "schedule": 2.0, "options": {"expires": 10}},
    "pair": {"task": "lobby.tasks.pair", "schedule": 1.0, "options": {"expires": 5}},
    "tournaments": {
        "task": "clubs.tasks.keep_schedule",
        "schedule": 2.0,
        "options": {"expires": 10},
    },
    "mail": {"task": "accounts.tasks.send_mail", "schedule": 2.0, "options": {"expires": 10}},
    "watch": {"task": "alerts.tasks.watch", "schedule": 2.0, "options": {"expires": 10}},
    "alerts": {"task": "alerts.tasks.send", "schedule": 1.0, "options": {"expires": 5}},
    "catch_up": {"task": "games.tasks.catch_up", "schedule": 5.0, "options": {"expires": 5}},
    "purge": {"task": "accounts.tasks.purge", "schedule": 3600.0, "options": {"expires": 600}},
}

CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if REDIS_URL:
    # Sites may share a Redis, whose pub/sub takes no notice of the number in its URL.
    _site = f"{urlsplit(REDIS_URL).path.strip('/') or 0} {DATABASES['default']['NAME']}"
    _prefix = f"parlour-{hashlib.sha256(_site.encode()).hexdigest()[:8]}"
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {"global_keyprefix": f"{_prefix}:"}
    if urlsplit(REDIS_URL).scheme == "rediss":
        # Celery alone would take any certificate.
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
    CELERY_BEAT_SCHEDULE["answer"] = {
        "task": "config.tasks.answer",
        "args": ["beat"],
        "schedule": 2.0,
        "options": {"expires": 2},
    }
    # The core Redis layer drops idle sockets, and loses its groups when Redis restarts.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL], "prefix": f"{_prefix}:"},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": _prefix,
        }
    }
else:
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}
    CHANNEL_LAYERS = {"default": {"BACKEND": "config.embedded.EmbeddedChannelLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            # With Django's 300, hints and other addresses would push out the rate limits' counts.
            "OPTIONS": {"MAX_ENTRIES": 20_000},
        }
    }
# In memory it is a cache apart, so that its answers push nothing else out.
CACHES["repeats"] = CACHES["default"] | {"LOCATION": REDIS_URL or "repeats"}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "config.logs.Discreet",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"disk": {"()": "games.full_disk.OneLineAMinute"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["disk"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        # errors.bad_request says it in one line, and names the variable to set.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
