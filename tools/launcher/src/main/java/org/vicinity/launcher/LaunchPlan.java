package org.vicinity.launcher;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the programs for one start of a fleet, and assigns each its port and settings. */
final class LaunchPlan {
    private final UpOptions options;
    private final IntFunction<PostgresProgram> shardFactory;
    private final Map<String, String> generated = new HashMap<>();
    private final List<PostgresProgram> databases = new ArrayList<>();
    private final List<SupervisedProgram> otherServers = new ArrayList<>();
    private final List<SupervisedProgram> services = new ArrayList<>();

    LaunchPlan(UpOptions options, DataDirectory data, FleetSecrets secrets, ServerUser user, SystemPrograms system) {
        this.options = options;
        LoopbackPorts ports = options.unallocatedPorts();
        options.https().ifPresent(https -> otherServers.add(new CaddyProgram(https, options.port(), data, system)));
        putSettings(SettingsGroup.PUBLIC_KEY, secrets.publicKey());
        putSettings(SettingsGroup.PRIVATE_KEY, secrets.privateKey());
        putSettings(SettingsGroup.SECRET, secrets.secret());
        putSettings(SettingsGroup.PUBLIC_URL, LoopbackPorts.url(options.port()));
        putSettings(SettingsGroup.API, LoopbackPorts.url(options.port()));
        putSettings(SettingsGroup.MAIL, data.root().resolve("mail").toString());
        putSettings(SettingsGroup.BACKUPS, data.backups().toString());
        putSettings(SettingsGroup.SITE_FOLDER, data.site().toString());
        shardFactory = number -> new PostgresProgram(
                PostgresProgram.nameOfShard(number), ports.freePort(), secrets.storePassword(), user, system);
        if (options.runs(FleetServer.POSTGRES_GLOBAL)) {
            databases.add(new PostgresProgram(
                    FleetServer.POSTGRES_GLOBAL.processName(),
                    ports.freePort(),
                    secrets.storePassword(),
                    user,
                    system));
            for (int number = 0;
                    number < PostgresProgram.INITIAL_SHARDS
                            || Files.exists(user.servers().resolve(PostgresProgram.nameOfShard(number)));
                    number++) {
                databases.add(shardFactory.apply(number));
            }
            List<String> urls = databases.stream().map(PostgresProgram::url).toList();
            putSettings(
                    SettingsGroup.STORE,
                    urls.get(0),
                    String.join(",", urls.subList(1, urls.size())),
                    PostgresProgram.USERNAME,
                    secrets.storePassword());
        }
        planOtherServers(data, secrets, user, system, ports);
        planServices(data, ports);
    }

    private void planOtherServers(
            DataDirectory data, FleetSecrets secrets, ServerUser user, SystemPrograms system, LoopbackPorts ports) {
        if (options.runs(FleetServer.REDIS)) {
            RedisProgram redis = new RedisProgram(ports.freePort(), secrets.redisPassword(), data, system);
            otherServers.add(redis);
            putSettings(SettingsGroup.REDIS, LoopbackPorts.HOST, Integer.toString(redis.port()), redis.password());
        }
        if (options.runs(FleetServer.ELASTICSEARCH)) {
            ElasticsearchProgram index = new ElasticsearchProgram(
                    ports.freePort(),
                    ports.freePort(),
                    secrets.indexPassword(),
                    data,
                    user,
                    options.javaOptions(FleetServer.ELASTICSEARCH.processName()));
            otherServers.add(index);
            putSettings(
                    SettingsGroup.INDEX,
                    LoopbackPorts.url(index.port()),
                    ElasticsearchProgram.USERNAME,
                    index.password());
        }
        if (options.runs(FleetServer.KAFKA)) {
            KafkaProgram kafka = new KafkaProgram(
                    ports.freePort(),
                    ports.freePort(),
                    secrets.kafkaPassword(),
                    data,
                    options.javaOptions(FleetServer.KAFKA.processName()));
            otherServers.add(kafka);
            putSettings(
                    SettingsGroup.KAFKA,
                    LoopbackPorts.HOST + ":" + kafka.port(),
                    "SASL_PLAINTEXT",
                    "PLAIN",
                    kafka.clientJaasConfig());
        }
        if (options.runs(FleetServer.S3)) {
            S3ProxyProgram s3 = new S3ProxyProgram(
                    ports.freePort(), secrets.objectsKey(), data, options.javaOptions(FleetServer.S3.processName()));
            otherServers.add(s3);
            putSettings(SettingsGroup.OBJECTS, LoopbackPorts.url(s3.port()), S3ProxyProgram.ACCESS_KEY, s3.secretKey());
        }
    }

    List<SupervisedProgram> databases() {
        return List.copyOf(databases);
    }

    /** Returns the shard's server, adding it to the plan if it is new. */
    synchronized PostgresProgram shard(int number) {
        while (databases.size() <= number + 1) {
            databases.add(shardFactory.apply(databases.size() - 1));
        }
        return databases.get(number + 1);
    }

    List<SupervisedProgram> otherServers() {
        return otherServers;
    }

    List<SupervisedProgram> services() {
        return services;
    }

    /** The generated settings of these groups, with all of the user's overrides on top. */
    Map<String, String> settings(Set<SettingsGroup> groups) {
        Map<String, String> settings = new TreeMap<>(generated);
        settings.keySet()
                .retainAll(groups.stream()
                        .flatMap(group -> group.settings().stream())
                        .toList());
        settings.putAll(options.overrides());
        options.https().ifPresent(https -> https.applyTo(settings));
        return settings;
    }

    private void planServices(DataDirectory data, LoopbackPorts ports) {
        // The gateway's port in this map is its management port, so that health is not exposed on the public port.
        Map<FleetService, List<Integer>> portsByService = new EnumMap<>(FleetService.class);
        Arrays.stream(FleetService.values())
                .forEach(service -> portsByService.put(
                        service,
                        Stream.generate(ports::freePort)
                                .limit(options.instanceCount(service))
                                .toList()));
        putSettings(
                SettingsGroup.ROUTES,
                Stream.of(
                                FleetService.SEARCH_SERVICE,
                                FleetService.BUSINESS_SERVICE,
                                FleetService.REVIEW_SERVICE,
                                FleetService.ACCOUNT_SERVICE,
                                FleetService.MODERATION_SERVICE,
                                FleetService.OPERATIONS_SERVICE,
                                FleetService.INSIGHTS_SERVICE,
                                FleetService.WEB_APP)
                        .map(service -> Objects.requireNonNull(portsByService.get(service)).stream()
                                .map(LoopbackPorts::url)
                                .collect(Collectors.joining(",")))
                        .toArray(String[]::new));
        portsByService.forEach((service, instancePorts) -> instancePorts.forEach(port -> {
            Map<String, String> settings = settings(service.settingsGroups());
            settings.putIfAbsent("server.address", LoopbackPorts.HOST);
            settings.put("server.port", port.toString());
            if (service == FleetService.API_GATEWAY) {
                settings.put("server.port", Integer.toString(options.port()));
                settings.put("management.server.port", port.toString());
                settings.put("management.server.address", LoopbackPorts.HOST);
            }
            services.add(new ServiceProgram(
                    service,
                    instancePorts.indexOf(port) + 1,
                    port,
                    settings,
                    data,
                    options.javaOptions(service.processName())));
        }));
    }

    /** The values must be in the order of {@link SettingsGroup#settings}. */
    private void putSettings(SettingsGroup group, String... values) {
        for (int i = 0; i < group.settings().size(); i++) {
            generated.put(group.settings().get(i), values[i]);
        }
    }
}
