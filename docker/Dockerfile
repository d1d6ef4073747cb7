# Herald's image. From the top of the checkout: docker build -f docker/Dockerfile -t herald .
ARG BASE=debian:12-slim

FROM $BASE AS build
COPY server/packaging/install-packages server/packaging/packages.txt /source/server/packaging/
RUN /source/server/packaging/install-packages build
COPY . /source
RUN cmake -S /source -B /build -G Ninja -DCMAKE_BUILD_TYPE=Release \
    && cmake --build /build \
    && strip /build/herald

FROM $BASE
COPY server/packaging/install-packages server/packaging/packages.txt /tmp/packaging/
RUN /tmp/packaging/install-packages run \
    && apt-get clean \
    && rm -rf /tmp/packaging /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /var/lib/herald --shell /usr/sbin/nologin herald \
    && install -d -o herald -g herald -m 700 /var/lib/herald
COPY --from=build /build/herald /usr/local/bin/herald

USER 10001:10001
ENV HERALD_DATA=/var/lib/herald HERALD_LISTEN=0.0.0.0:8080
VOLUME /var/lib/herald
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s CMD curl -fsS --noproxy '*' "http://127.0.0.1:${HERALD_LISTEN##*:}/healthz"
ENTRYPOINT ["herald"]
CMD ["serve"]
