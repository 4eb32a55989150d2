FROM node:22-slim AS build
WORKDIR /app
COPY . .
# TypeScript outlives the pruning, as an optional peer of node-llama-cpp.
RUN npm ci && npm prune --omit=dev --ignore-scripts && rm -rf node_modules/typescript node_modules/@typescript

FROM node:22-slim
RUN apt-get update && apt-get install -y --no-install-recommends ffmpeg && rm -rf /var/lib/apt/lists/*
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/migrations /app/migrations
COPY --from=build /app/models /app/models
COPY --from=build /app/dist /app/dist
RUN chmod +x /app/dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/chapisha \
  && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
# glibc then gives large blocks back as they are freed.
ENV MALLOC_MMAP_THRESHOLD_=131072
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["chapisha"]
