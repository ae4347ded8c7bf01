FROM python:3.12-slim-bookworm

# WeasyPrint lays text out with Pango. Noto covers the world's main scripts.
# Andika and Comfortaa are typefaces that a book may choose.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 \
        fontconfig fonts-dejavu-core fonts-noto-core fonts-noto-cjk \
        fonts-sil-andika fonts-comfortaa \
    && rm -rf /var/lib/apt/lists/*

COPY requirements/s3.txt /tmp/requirements.txt
RUN pip install --no-cache-dir --no-deps --requirement /tmp/requirements.txt

COPY . /tmp/source
RUN pip install --no-cache-dir --no-deps /tmp/source && rm -r /tmp/source

# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --create-home --uid 10001 mazesite \
    && install -d -o mazesite -g mazesite /data /data/files
USER mazesite
WORKDIR /home/mazesite
ENV MAZESITE_DATA=/data PYTHONUNBUFFERED=1

EXPOSE 8000
CMD ["mazesite", "serve", "--host", "0.0.0.0"]
