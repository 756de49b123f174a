FROM python:3.13-slim
COPY pyproject.toml README.md LICENSE /src/
COPY server /src/server
COPY shared /src/shared
COPY client_web /src/client_web
RUN pip install --no-cache-dir /src && rm -r /src && useradd --uid 10001 --create-home gemrace
USER 10001
WORKDIR /home/gemrace
ENV GEMRACE_HOST=0.0.0.0
EXPOSE 8765
CMD ["gemrace", "serve"]
