# The server, the bot and the page in one image. See docs/containers.md.

ARG NODE_IMAGE=node:24-trixie-slim
ARG RUST_IMAGE=rust:1-slim-trixie
# Its C library must be no older than RUST_IMAGE's.
ARG RUNTIME_IMAGE=debian:trixie-slim

FROM ${NODE_IMAGE} AS page
WORKDIR /clients/web
COPY clients/web/package.json clients/web/package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund
COPY clients/js ../js
COPY clients/web ./
RUN npm run build

# The manifests, and an empty program for each target that they need. Editing or adding a source
# file doesn't change this, so the layer of dependencies below stays cached.
FROM ${RUST_IMAGE} AS outline
WORKDIR /src
COPY . .
RUN mkdir /outline \
    && find . -name 'Cargo.*' -exec cp --parents -t /outline {} + \
    && find . -name lib.rs -o -name main.rs -o -name build.rs -o -path '*/benches/*.rs' \
        | while read -r file; do echo 'pub fn main() {}' | install -D /dev/stdin "/outline/$file"; done \
    && find /outline -exec touch -d @0 {} +

FROM ${RUST_IMAGE} AS dependencies
WORKDIR /src
COPY --from=outline /outline ./
RUN cargo build --release --locked --package decant --package decant-bot

FROM dependencies AS programs
COPY . .
COPY --from=page /clients/web/dist /page
# Cargo goes by modification times, and would take the empty programs for the newer ones.
RUN find crates clients -name '*.rs' -exec touch {} + \
    && DECANT_WEB_DIST=/page cargo build --release --locked --package decant --package decant-bot

FROM ${RUNTIME_IMAGE}
RUN groupadd --gid 10001 decant \
    && useradd --uid 10001 --gid decant --home-dir /data --shell /usr/sbin/nologin decant \
    && install -d -o decant -g decant -m 700 /data
# For rediss:// and wss://.
COPY --from=programs /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY LICENSE /usr/share/doc/decant/
COPY --from=programs /src/target/release/decant /src/target/release/decant-bot /usr/local/bin/

# Variables, not flags, so that `decant health` and `decant admin` find the server too.
ENV DECANT_LISTEN=0.0.0.0:8080 DECANT_DATA_DIR=/data
# A number, so that an orchestrator can tell that it isn't root.
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["decant", "health"]
ENTRYPOINT ["decant"]
CMD ["serve"]
