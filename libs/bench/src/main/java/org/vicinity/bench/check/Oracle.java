package org.vicinity.bench.check;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.vicinity.bench.world.Ids;
import org.vicinity.bench.world.Place;
import org.vicinity.bench.world.Question;
import org.vicinity.bench.world.Stars;
import org.vicinity.bench.world.World;

/**
 * Judges one answer by looking at every generated place. It shares no index, geometry, hours or ranking code with the
 * product. Each method says what is wrong, if anything.
 *
 * @param at the instant that "now" meant
 * @param possible what each place's rating may be
 * @param slackM by how much the system may be off in a distance
 */
record Oracle(World world, Instant at, IntFunction<Ratings.Possible> possible, double slackM) {
    /** The API rounds distances down to this. */
    private static final double SHOWN_STEP_M = 0.1;

    Optional<String> judgePage(int place, Shown shown) {
        return shown.id().equals(Ids.ofPlace(place)) ? judgeFacts(shown) : Optional.of("is of " + shown.id());
    }

    Optional<String> judgeSearch(Question question, List<Shown> answer) {
        if (answer.size() > Question.RESULTS) {
            return Optional.of("has " + answer.size() + " results");
        }
        Set<Integer> listed = new HashSet<>();
        double bar = Double.POSITIVE_INFINITY;
        for (Shown shown : answer) {
            Optional<String> fault = judgeFacts(shown).or(() -> judgeMatch(question, shown));
            if (fault.isPresent()) {
                return fault;
            }
            int place = Ids.numberOf(shown.id());
            if (!listed.add(place)) {
                return Optional.of("lists " + shown.id() + " twice");
            }
            if (score(question, place, shown.stars(), slackM) > bar) {
                return Optional.of("ranks " + shown.id() + " too low");
            }
            bar = Math.min(bar, score(question, place, shown.stars(), -slackM));
        }
        return findOmitted(question, listed, answer.size() < Question.RESULTS ? -1 : bar);
    }

    private Optional<String> judgeFacts(Shown shown) {
        int number = Ids.numberOf(shown.id());
        if (number < 0 || number >= world.size() || !Ids.ofPlace(number).equals(shown.id())) {
            return Optional.of("has the unknown " + shown.id());
        }
        Place place = world.place(number);
        if (!place.name().equals(shown.name())
                || !place.spot().equals(shown.spot())
                || !place.trade().category().equals(shown.category())) {
            return Optional.of("misdescribes " + shown);
        }
        if (shown.live() != null && !Objects.equals(shown.live().open(), world.isOpen(number, at))) {
            return Optional.of("has the wrong is_open for " + shown.id() + " at " + at);
        }
        return possible.apply(number).allows(shown.stars())
                ? Optional.empty()
                : Optional.of("gives " + shown.id() + " " + shown.stars() + ", not " + possible.apply(number));
    }

    private Optional<String> judgeMatch(Question question, Shown shown) {
        int place = Ids.numberOf(shown.id());
        if (!matches(question, place, slackM) || shown.stars().tenths() < question.minTenths()) {
            return Optional.of("lists " + shown.id() + ", which does not match");
        }
        Double shownM = shown.live() == null ? null : shown.live().distanceM();
        return shownM != null && Math.abs(shownM - distanceM(question, place)) > SHOWN_STEP_M + slackM
                ? Optional.of("has the wrong distance for " + shown.id())
                : Optional.empty();
    }

    /** A place is owed if it matches and beats the last result under every rating that it may have. */
    private Optional<String> findOmitted(Question question, Set<Integer> listed, double bar) {
        double south = question.bounds().southWest().lat();
        double north = question.bounds().northEast().lat();
        for (int each = 0; each < world.size(); each++) {
            int place = each;
            if (world.lat(place) >= south
                    && world.lat(place) <= north
                    && matches(question, place, -slackM)
                    && !listed.contains(place)
                    && possible.apply(place)
                            .lowest()
                            .allMatch(stars -> stars.tenths() >= question.minTenths()
                                    && score(question, place, stars, slackM) > bar)) {
                return Optional.of("leaves out " + Ids.ofPlace(place));
            }
        }
        return Optional.empty();
    }

    private boolean matches(Question question, int place, double marginM) {
        Question.Box box = question.box();
        return (question.category() == null || world.trade(place).within().contains(question.category()))
                && (box == null
                        ? distanceM(question, place) <= question.radiusM() + marginM
                        : world.lat(place) >= box.southWest().lat()
                                && world.lat(place) <= box.northEast().lat()
                                && world.lng(place) >= box.southWest().lng()
                                && world.lng(place) <= box.northEast().lng())
                && (!question.openNow() || Objects.equals(world.isOpen(place, at), true));
    }

    /** As if the place were that much further away. */
    private double score(Question question, int place, Stars stars, double furtherM) {
        double scales = Math.max(0, distanceM(question, place) + furtherM) / question.scaleM();
        return stars.bayesian() * Math.pow(0.5, scales * scales);
    }

    private double distanceM(Question question, int place) {
        return question.centre().metresTo(world.lat(place), world.lng(place));
    }
}
