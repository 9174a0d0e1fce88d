# From the repository's root: docker build -f deploy/Dockerfile -t drafthall .
FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
 && rm -r /source \
 && useradd --system drafthall \
 && install -d -o drafthall /data
USER drafthall
ENV DRAFTHALL_DATA=/data PYTHONUNBUFFERED=1
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["drafthall", "serve", "--lan"]
