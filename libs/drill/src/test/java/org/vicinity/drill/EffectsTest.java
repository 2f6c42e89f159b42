package org.vicinity.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class EffectsTest {
    @Test
    void theFleetIsNotWellWhileAnOldWriteHangs() {
        Effect effect = new Effect();
        Effect.Request write = effect.begin("write");

        assertThat(effect.hasBeenWellFor(Duration.ZERO)).isFalse();
        write.end(200, true);
        assertThat(effect.hasBeenWellFor(Duration.ZERO)).isTrue();
    }

    @Test
    void theNextFaultWaitsForAWriteThatIsUnderWay() {
        Effects effects = new Effects(Duration.ofMinutes(1));
        Effect first = effects.next();
        Effect.Request write = effects.begin("write");

        CompletableFuture<Effect> second = CompletableFuture.supplyAsync(effects::next);

        assertThat(second.copy()).failsWithin(Duration.ofMillis(300));
        write.end(200, true);
        assertThat(second).succeedsWithin(Duration.ofMinutes(1));
        effects.begin("write").end(503, false);
        assertThat(first.figures().get("write"))
                .extracting(Effect.Figures::sent, Effect.Figures::failed)
                .containsExactly(1, 0);
        assertThat(second.join().figures().get("write").failed()).isEqualTo(1);
    }
}
