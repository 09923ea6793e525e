# The packed file is the whole context:
#   docker build -t dukes -f package/deploy/Dockerfile - < dukes-of-the-realm-server-0.1.0.tgz
FROM node:22-slim

WORKDIR /opt/dukes
COPY package/package.json package/LICENSE ./
RUN npm install --omit=dev --ignore-scripts --no-audit --no-fund && npm cache clean --force
COPY package/dist dist
RUN chmod +x dist/server/main.js \
  && ln -s /opt/dukes/dist/server/main.js /usr/local/bin/dukes-of-the-realm-server \
  && install -d -o node -g node /data

USER node
WORKDIR /data
VOLUME /data
ENV DUKES_HOST=0.0.0.0 DUKES_PORT=2567
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.DUKES_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["dukes-of-the-realm-server"]
