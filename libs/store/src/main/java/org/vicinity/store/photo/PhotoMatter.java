package org.vicinity.store.photo;

import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.store.docket.Kind;
import org.vicinity.store.docket.Matter;
import org.vicinity.store.docket.Ruling;
import org.vicinity.store.docket.Scene;
import org.vicinity.store.turn.Turn;

/** A photo can be hidden without its review. */
public final class PhotoMatter implements Matter {
    @Override
    public Kind kind() {
        return Kind.PHOTO;
    }

    @Override
    public Optional<Standing> find(Scene scene, String id) {
        return Photo.find(scene.sql(), id)
                .filter(photo -> photo.status() == Photo.Status.READY || photo.status() == Photo.Status.HIDDEN)
                .map(photo -> new Standing(
                        photo.status() == Photo.Status.READY ? Ruling.APPROVED : Ruling.REJECTED, 1, photo.uploader()));
    }

    @Override
    public void set(Hearing hearing, String id, Ruling ruling) {
        Turn turn = hearing.scene().turn();
        turn.sql()
                .sql("UPDATE photo SET status = ? WHERE id = ?")
                .params((ruling == Ruling.APPROVED ? Photo.Status.READY : Photo.Status.HIDDEN).id(), id)
                .update();
        Photo.find(turn.sql(), id).orElseThrow().announce(turn);
    }

    @Override
    public Optional<?> show(JdbcClient sql, String id) {
        return Photo.find(sql, id);
    }
}
