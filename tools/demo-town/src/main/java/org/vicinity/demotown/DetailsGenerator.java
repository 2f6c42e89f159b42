package org.vicinity.demotown;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;

/**
 * Generates one business's attributes, brand, other names and description. It is seeded by the name, so that a chain's
 * branches agree.
 */
final class DetailsGenerator {
    private final PhraseLists kind;
    private final String name;
    private final Random random;
    private final PhraseShuffler phrases;
    /** Has no entry for an attribute that is unknown. */
    private final Map<Attribute, Boolean> offers = new TreeMap<>();

    DetailsGenerator(PhraseLists kind, String name) {
        this.kind = kind;
        this.name = name;
        random = new Random(31L * name.hashCode());
        phrases = new PhraseShuffler(kind, random);
        for (String entry : kind.list("offers")) {
            String[] fields = entry.split(" ", -1);
            Attribute attribute = Attribute.get(fields[0]);
            int yes = Integer.parseInt(fields[1]);
            int drawn = random.nextInt(10);
            offers.remove(attribute);
            if (drawn < yes + Integer.parseInt(fields[2])) {
                offers.put(attribute, drawn < yes);
            }
        }
        imply("vegan", true, "vegetarian", true);
        imply("vegetarian", false, "vegan", false);
        imply("cards", false, "contactless", false);
        imply("smoking", true, "smoke_free", false);
    }

    /** Those that it is known to have, or known not to have. */
    List<Attribute> attributes(boolean offered) {
        return offers.keySet().stream()
                .filter(attribute -> is(attribute, offered))
                .toList();
    }

    @Nullable
    String brand() {
        return kind.has("chain") && kind.first("chain").equals(name) ? name : null;
    }

    /** One in eight independent businesses has a former name. */
    List<String> otherNames() {
        return brand() == null && random.nextInt(8) == 0 ? List.of(phrases.draw("former_name")) : List.of();
    }

    /** Two in three businesses have one. */
    @Nullable
    String description(List<String> signatures, String neighbourhood) {
        phrases.bind("first_item", signatures.get(0));
        phrases.bind("second_item", signatures.get(1));
        phrases.bind("quarter", neighbourhood);
        return random.nextInt(3) == 0 ? null : phrases.draw("about");
    }

    private void imply(String id, boolean offered, String impliedId, boolean impliedOffered) {
        if (is(Attribute.get(id), offered)) {
            offers.put(Attribute.get(impliedId), impliedOffered);
        }
    }

    private boolean is(Attribute attribute, boolean offered) {
        return Boolean.valueOf(offered).equals(offers.get(attribute));
    }
}
