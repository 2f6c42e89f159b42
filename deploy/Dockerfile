# One image for each program: docker build -f deploy/Dockerfile --build-arg PROGRAM=search-service .
# All but the last layer are the same in every image, so they are built and stored once.
ARG KAFKA=apache/kafka:4.4.0
FROM maven:3.9-eclipse-temurin-25 AS build
RUN apt-get update && apt-get install -y --no-install-recommends npm
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2,sharing=locked --mount=type=cache,target=/root/.npm \
    mvn -B -q -Dquick -Dmaven.test.skip=true -pl '!system-tests,!servers,!servers/kafka,!servers/s3' package

# The makers' broker with tools/kafka-fix: --target kafka.
FROM $KAFKA AS kafka
COPY --from=build /source/target/home/servers/kafka /opt/kafka-fix
ENV KAFKA_OPTS=-javaagent:/opt/kafka-fix/kafka-fix.jar

# RocksDB, in insights-service, unpacks its native library into /tmp. That needs libstdc++, which this image has and Alpine's lacks.
FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 vicinity && install -d -o vicinity -m 700 /mail /backups
COPY --from=build /source/target/home/lib /opt/vicinity/lib
COPY deploy/start deploy/ready /opt/vicinity/
ENV LC_ALL=C.UTF-8
USER 10001
WORKDIR /tmp
ARG PROGRAM
ENV PROGRAM=$PROGRAM
ENTRYPOINT ["/opt/vicinity/start"]
