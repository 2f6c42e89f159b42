package org.vicinity.web.api;

import java.text.Collator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds the town that the site shows until a visitor names a place: the operator's choice, or else the largest.
 *
 * @param name such as "Portland" or "Portland, OR"; empty if the operator has chosen none
 */
public record HomeTown(String name) {
    public static final UrlBuilder LARGEST = UrlBuilder.to("/v1/localities");

    /** @param api fetches a list of towns, or gives none if the caller can do without */
    public Optional<TownView> find(Function<UrlBuilder, Optional<TownView.ListResponse>> api) {
        return findChosen(api)
                .or(() -> api.apply(LARGEST)
                        .flatMap(towns -> towns.localities().stream().findFirst()));
    }

    /** Empty if none is chosen, or no town of that name has places. */
    public Optional<TownView> findChosen(Function<UrlBuilder, Optional<TownView.ListResponse>> api) {
        return name.isEmpty() ? Optional.empty() : api.apply(url()).flatMap(this::findAmong);
    }

    /** Lists the towns that may be the chosen one. */
    public UrlBuilder url() {
        return LARGEST.with("q", name);
    }

    /** The API also completes and corrects a name, which would turn Bern into Bernau. Case and accents may differ. */
    public Optional<TownView> findAmong(TownView.ListResponse towns) {
        Collator letters = Collator.getInstance(Locale.ROOT);
        letters.setStrength(Collator.PRIMARY);
        letters.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
        return towns.localities().stream()
                .filter(town -> letters.equals(name, town.name()) || letters.equals(name, town.label()))
                .findFirst();
    }
}
