package org.vicinity.web.search;

import java.util.Locale;
import java.util.Optional;
import org.vicinity.web.api.SearchResultPage;

/** Why a place matched, as a line of its card: {@code lead}, and then the matching text. */
public record MatchLabel(String icon, String lead, String text) {
    /**
     * Empty if the card already shows the text that matched.
     *
     * @param categories the categories as the card shows them
     */
    public static Optional<MatchLabel> of(SearchResultPage.Result place, String categories) {
        SearchResultPage.Match match = place.matched();
        String text = match == null ? null : match.text();
        if (match == null || text == null || text.isBlank()) {
            return Optional.empty();
        }
        return switch (match.kind()) {
            case "name" -> new MatchLabel("store", "Also known as", text).unlessIn(place.name());
            case "category" -> new MatchLabel("tag", "Listed under", text).unlessIn(categories);
            case "address" ->
                new MatchLabel("map-pin", "Address:", text)
                        .unlessIn(place.address().brief());
            case "attribute" -> Optional.of(new MatchLabel("check", "", text));
            case "reviews" ->
                Optional.of(new MatchLabel("message-square-quote", "Reviewers mention", "“" + text + "”"));
            case "menu" -> Optional.of(new MatchLabel("utensils", "On the menu:", text));
            case "description" -> Optional.of(new MatchLabel("info", "Its description says", "“" + text + "”"));
            default -> Optional.of(new MatchLabel("search", "Matches", text));
        };
    }

    private Optional<MatchLabel> unlessIn(String shown) {
        return shown.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT))
                ? Optional.empty()
                : Optional.of(this);
    }
}
