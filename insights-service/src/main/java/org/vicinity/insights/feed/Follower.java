package org.vicinity.insights.feed;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Refusal;
import org.vicinity.store.feed.Position;
import org.vicinity.store.feed.Subscribers;

/** A socket that has subscribed. It has at most one batch out, and keeps of that only where it ends. */
final class Follower {
    private final Line line;
    private final Wish wish;
    private final Reader reader;
    private final Subscribers subscribers;
    private final Batches batches;
    private final Subscribers.Grip grip;

    private Position stored;

    /** Ahead of what is stored only by events that are not for this reader. */
    private Position position;

    private @Nullable Out out;
    private String lastAcknowledged = "";

    private record Out(String id, Position end, long sinceNanos) {}

    record Sent(String batchId, List<Batches.Message> messages) {}

    record Ack(@Nullable String ack) {}

    /** @param extent measured since the client asked, so that no position that another copy has stored is beyond it */
    Follower(Line line, Wish wish, Reader reader, Extent extent, Subscribers subscribers, Batches batches) {
        this.line = line;
        this.wish = wish;
        this.reader = reader;
        this.subscribers = subscribers;
        this.batches = batches;
        grip = new Subscribers.Grip(
                reader.account(), wish.subscriber(), wish.topic().id(), UUID.randomUUID());
        stored = subscribers.take(grip, extent.start(wish.topic(), wish.fromNow()));
        position = wish.acceptsGap() ? extent.pastGaps(wish.topic(), stored) : stored;
        requireNoGap(extent);
        store();
    }

    /** Also once the socket has closed, since a client may leave right after its ack. */
    void takeAcks() {
        for (Optional<Ack> heard = line.take(Ack.class); heard.isPresent(); heard = line.take(Ack.class)) {
            String id = heard.get().ack();
            if (out != null && out.id().equals(id)) {
                subscribers.move(grip, out.end());
                stored = out.end();
                position = stored;
                lastAcknowledged = out.id();
                out = null;
            } else if (lastAcknowledged.isEmpty() || !lastAcknowledged.equals(id)) {
                throw Refusal.invalid("ack must be the batch_id of the last batch on this connection");
            }
        }
        if (out != null
                && System.nanoTime() - out.sinceNanos() > wish.ackTimeout().toNanos()) {
            throw Ending.late("The batch was not acknowledged within "
                    + wish.ackTimeout().toSeconds() + " s. It comes again on the next connection.");
        }
    }

    boolean awaitsAck() {
        return out != null;
    }

    /**
     * @param check is run just before a batch leaves
     * @param wake is run when there may be more to do
     */
    void offer(Extent extent, Runnable check, Runnable wake) {
        if (out != null || line.isWriting()) {
            return;
        }
        requireNoGap(extent);
        Batches.Batch batch = batches.after(position, extent, wish, reader);
        if (!batch.messages().isEmpty()) {
            check.run();
            send(batch, wake);
        } else if (!batch.end().equals(position)) {
            position = batch.end();
            wake.run();
        }
    }

    /** Whoever asks for what happens from now on has to be told when that is. */
    void greet(Runnable wake) {
        if (wish.fromNow()) {
            send(new Batches.Batch(List.of(), position), wake);
        }
    }

    /** Refuses a socket that has been taken over. An owner with no news moves on here, or their position would expire. */
    void confirm() {
        if (position.equals(stored)) {
            subscribers.requireHeld(grip);
        }
        store();
    }

    private void store() {
        if (!position.equals(stored)) {
            subscribers.move(grip, position);
            stored = position;
        }
    }

    private void send(Batches.Batch batch, Runnable wake) {
        String id = UUID.randomUUID().toString();
        out = new Out(id, batch.end(), System.nanoTime());
        line.send(new Sent(id, batch.messages()), wake);
    }

    private void requireNoGap(Extent extent) {
        Set<Integer> gaps = extent.gaps(wish.topic(), position);
        if (!gaps.isEmpty()) {
            throw new Ending(
                    410,
                    "Kafka no longer has this subscriber's position, so events may be lost. Subscribe with"
                            + " accept_gap: true to go on from the oldest that it has. The partitions are " + gaps
                            + ".");
        }
    }
}
