# The Caddyfile is part of the image, so that `docker compose up --build` restarts the proxy when it changes.
FROM caddy:2-alpine
COPY Caddyfile /etc/caddy/Caddyfile
