# From the project's root: docker build -f config/deploy/Dockerfile -t parlour .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/parlour \
    && /opt/parlour/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --system parlour && install -d -o parlour -m 700 /data
COPY --from=build /opt/parlour /opt/parlour
# No phone can reach a container's own address, so links must not use it.
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_DATA_DIR=/data PARLOUR_LAN_LINKS=0
USER parlour
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["parlour"]
CMD ["serve", "--host", "0.0.0.0"]
