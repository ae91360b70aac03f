FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked
# The official text goes into a template of the data folder. A new volume starts as a copy of it.
RUN DELVEBOT_DATA_DIR=/data target/release/delvebot content install

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 --home-dir /data delvebot
COPY --from=build /source/target/release/delvebot /usr/local/bin/delvebot
COPY --from=build --chown=10001:10001 /data /data
USER 10001
ENV DELVEBOT_DATA_DIR=/data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["delvebot"]
