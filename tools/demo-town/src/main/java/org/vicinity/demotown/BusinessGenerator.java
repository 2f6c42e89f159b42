package org.vicinity.demotown;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Listing;

/** Generates businesses. Only the branches of a chain share a name, and no two share an address or a phone number. */
final class BusinessGenerator {
    private static final int FAVOURED_FACTOR = 4;
    private static final double MAX_POPULARITY = 70;
    private static final String UNKNOWN = "?";

    /** By kind of business: a language code, followed by names in that language. */
    private static final Map<String, List<String>> FOREIGN_NAMES = Map.of(
            "ramen", List.of("ja", "麺屋かもめ", "らーめん霧", "中華そば坂道", "麺処みなと"),
            "sushi", List.of("ja", "鮨しおかぜ", "すし処入江", "鮨あさぎり", "寿司灯台"),
            "chinese", List.of("zh", "金门小馆", "海雾楼", "湾景饭店", "长坡酒家"),
            "korean", List.of("ko", "안개식당", "언덕밥상", "항구갈비"),
            "thai", List.of("th", "ครัวสายหมอก", "บ้านริมอ่าว", "ครัวบนเนิน"));

    private final List<PhraseLists> kinds;
    private final Random random;
    private final AddressGenerator addressGenerator;
    private final Set<String> slugs = new HashSet<>();
    private final Set<String> phones = new HashSet<>();

    BusinessGenerator(List<PhraseLists> kinds, Random random) {
        this.kinds = kinds;
        this.random = random;
        this.addressGenerator = new AddressGenerator(random);
    }

    List<GeneratedBusiness> generateIn(PhraseLists neighbourhood) {
        List<PhraseLists> weightedKinds = new ArrayList<>();
        for (PhraseLists kind : kinds) {
            int factor = neighbourhood.list("favours").contains(kind.id()) ? FAVOURED_FACTOR : 1;
            for (int i = 0; i < kind.number("share") * factor; i++) {
                weightedKinds.add(kind);
            }
        }
        List<GeneratedBusiness> businesses = new ArrayList<>();
        while (businesses.size() < neighbourhood.number("places")) {
            businesses.add(generate(weightedKinds.get(random.nextInt(weightedKinds.size())), neighbourhood));
        }
        return businesses;
    }

    private GeneratedBusiness generate(PhraseLists kind, PhraseLists neighbourhood) {
        AddressGenerator.StreetLot lot = addressGenerator.nextLot(neighbourhood);
        PhraseShuffler phrases = new PhraseShuffler(kind, random);
        phrases.bind("street", lot.street());
        phrases.bind("quarter", neighbourhood.first("name"));
        String name = kind.has("chain") && random.nextInt(14) == 0 ? kind.first("chain") : newName(phrases);
        // Seeded by the name, so that a chain's branches have the same menu, prices and website.
        Random brandRandom = new Random(name.hashCode());
        PhraseShuffler brand = new PhraseShuffler(kind, brandRandom);
        List<String> signatures = brand.draw("items", 4);
        String price = brand.draw("price");
        DetailsGenerator details = new DetailsGenerator(kind, name);
        Listing listing = new Listing(
                name,
                lot.point(),
                List.of((kind.id() + " " + brand.draw("also"))
                        .replace(UNKNOWN, "")
                        .strip()
                        .split(" ", -1)),
                lot.address(),
                random.nextInt(25) == 0 ? null : phrases.draw("hours"),
                price.equals(UNKNOWN) ? null : Integer.valueOf(price),
                phone(phrases),
                brandRandom.nextInt(10) < 7 ? "https://" + slug(name) + ".example" : null,
                null,
                foreignNames(kind, name),
                details.attributes(true),
                details.attributes(false),
                details.brand(),
                details.otherNames(),
                details.description(signatures, neighbourhood.first("name")));
        double quality = random.nextGaussian();
        double popularity = StrictMath.exp(1.15 * random.nextGaussian() + 0.3 * quality)
                * kind.number("fame")
                * neighbourhood.number("bustle");
        return new GeneratedBusiness(
                listing, kind, lot.street(), signatures, quality, Math.min(popularity, MAX_POPULARITY));
    }

    /** One in three businesses gets such a name, among the kinds that have them. */
    private static Map<String, String> foreignNames(PhraseLists kind, String name) {
        Random brandRandom = new Random(17L * name.hashCode());
        List<String> names = FOREIGN_NAMES.get(kind.id());
        return names == null || brandRandom.nextInt(3) > 0
                ? Map.of()
                : Map.of(names.get(0), names.get(1 + brandRandom.nextInt(names.size() - 1)));
    }

    private String newName(PhraseShuffler phrases) {
        String name = phrases.draw("names");
        while (!slugs.add(slug(name))) {
            name = phrases.draw("names");
        }
        return name;
    }

    /** Each area code has only 100 numbers reserved for fiction. A place that draws a used one gets no phone. */
    private @Nullable String phone(PhraseShuffler phrases) {
        String phone = String.format(Locale.ROOT, "+1 %s-555-01%02d", phrases.draw("area_code"), random.nextInt(100));
        return phones.add(phone) ? phone : null;
    }

    private static String slug(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("^the |[^a-z0-9]", "");
    }
}
