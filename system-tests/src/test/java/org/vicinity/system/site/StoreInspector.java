package org.vicinity.system.site;

import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.springframework.data.redis.connection.DataType;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.kafka.core.KafkaAdmin;
import org.vicinity.cli.fleet.FleetConnection;
import org.vicinity.database.shard.Database;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.searchindex.TermField;
import org.vicinity.searchindex.text.IndexTerms;

/** Inspects the fleet's databases, Kafka, Redis, index and object store directly, bypassing the services. */
public final class StoreInspector {
    private StoreInspector() {}

    public static LettuceConnectionFactory redis() {
        TestFleet.get();
        Map<String, String> settings = LocalFleet.fromEnvironment().settings(FleetService.BUSINESS_SERVICE);
        var server = new RedisStandaloneConfiguration(
                settings.get("spring.data.redis.host"), Integer.parseInt(settings.get("spring.data.redis.port")));
        server.setPassword(settings.get("spring.data.redis.password"));
        LettuceConnectionFactory factory = new LettuceConnectionFactory(server);
        factory.start();
        return factory;
    }

    /** The names of the tables, topics, indexes, cache keys and objects that hold the text. */
    public static Set<String> storesContaining(String text) throws IOException {
        Set<String> found = new TreeSet<>();
        FleetConnection fleet = TestFleet.get().connection();
        for (Database database : fleet.databases().all()) {
            for (String table :
                    database.read(sql -> sql.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
                            .query(String.class)
                            .list())) {
                if (database.read(
                        sql -> sql.sql("SELECT EXISTS (SELECT FROM " + table + " t WHERE strpos(t::text, ?) > 0)")
                                .param(text)
                                .query(Boolean.class)
                                .single())) {
                    found.add(table);
                }
            }
        }
        found.addAll(topicsContaining(fleet, text));
        found.addAll(cacheContaining(text));
        fleet.get(PlaceIndex.class).refresh();
        if (fleet.get(PlaceIndex.class)
                        .call(es -> es.count(
                                count -> count.query(query -> query.bool(any -> any.should(termQueries(text))))))
                        .count()
                > 0) {
            found.add("the index");
        }
        PhotoUploads.objectsWith(text).forEach(file -> found.add("an object"));
        return found;
    }

    private static Set<String> topicsContaining(FleetConnection fleet, String text) {
        Set<String> found = new HashSet<>();
        try (var consumer = new KafkaConsumer<>(
                fleet.get(KafkaAdmin.class).getConfigurationProperties(),
                new StringDeserializer(),
                new StringDeserializer())) {
            List<TopicPartition> partitions = consumer.listTopics().values().stream()
                    .flatMap(List::stream)
                    .map(each -> new TopicPartition(each.topic(), each.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            while (partitions.stream().anyMatch(each -> consumer.position(each) < ends.get(each))) {
                consumer.poll(Duration.ofMillis(100)).forEach(message -> {
                    if ((message.key() + message.value()).contains(text)) {
                        found.add(message.topic());
                    }
                });
            }
        }
        return found;
    }

    private static Set<String> cacheContaining(String text) {
        LettuceConnectionFactory connections = redis();
        try {
            StringRedisTemplate redis = new StringRedisTemplate(connections);
            return redis.keys("*").stream()
                    .filter(key -> key.contains(text)
                            || (redis.type(key) == DataType.STRING
                                    && String.valueOf(redis.opsForValue().get(key))
                                            .contains(text)))
                    .map(key -> "the cache")
                    .collect(Collectors.toSet());
        } finally {
            connections.destroy();
        }
    }

    /** The word in any field that search reads, as it is and as its stem. */
    private static List<Query> termQueries(String word) {
        return Stream.concat(Stream.of(word), IndexTerms.ofProse(word).stream())
                .flatMap(term -> Stream.of(TermField.values())
                        .map(field -> Query.of(query ->
                                query.term(it -> it.field(field.indexField()).value(term)))))
                .toList();
    }
}
