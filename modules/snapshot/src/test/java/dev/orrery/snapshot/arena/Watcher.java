package dev.orrery.snapshot.arena;

import static dev.orrery.snapshot.arena.Arena.BADGE;
import static dev.orrery.snapshot.arena.Arena.HEALTH;
import static dev.orrery.snapshot.arena.Arena.LINK;
import static dev.orrery.snapshot.arena.Arena.POSITION;
import static dev.orrery.snapshot.arena.Arena.VELOCITY;

import com.google.inject.Inject;
import dev.orrery.managers.Chunk;
import dev.orrery.managers.Column;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.snapshot.arena.Arena.Link;
import dev.orrery.snapshot.arena.Arena.Score;
import dev.orrery.snapshot.arena.Arena.Scored;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.WorldModule;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Scores the order of rows, what queries for changes report, and events, at uneven intervals. */
final class Watcher extends WorldModule {
  private static final Column<float[]> X = POSITION.column("x", float[].class);
  private static final Column<float[]> SPEED = VELOCITY.column("x", float[].class);

  private final Entities entities;
  private final Score score;
  private final EventReader<Scored> scores;
  private final List<Query> changes;
  private final Query shown;
  private @Nullable UpdateFunction drift;

  @Inject
  Watcher(Entities entities, Score score, EventChannel<Scored> channel) {
    this.entities = entities;
    this.score = score;
    this.scores = channel.reader();
    ComponentSet doors = ComponentSet.ofClass(Cast.Door.class);
    Query all = entities.query();
    this.changes =
        List.of(
            all.changed(HEALTH),
            all.changed(HEALTH),
            all.changed(POSITION),
            all.added(BADGE),
            all.removed(VELOCITY),
            all.changed(doors),
            all.removed(doors),
            all.added(ComponentSet.ofClass(Cast.Mover.class)));
    this.shown = all.changed(HEALTH);
  }

  @Override
  protected void initialize(Schedule schedule) {
    drift = schedule.add("drift", entities.query(POSITION.and(VELOCITY)).eachChunk(this::drift));
    drift.in(Phase.ASYNC).whenSimulating().batchSize(3);
    schedule.add("watch", this::watch).in(Phase.POST_TRANSFORM).whenSimulating();
    schedule.add("show", step -> shown.forEach(id -> {})).in(Phase.PRESENT);
  }

  void toggleDrift() {
    Objects.requireNonNull(drift).setEnabled(!drift.isEnabled());
  }

  private void drift(Chunk chunk, UpdateContext step) {
    float[] x = chunk.write(X);
    for (int row = chunk.start(); row < chunk.end(); row++) {
      x[row] += chunk.read(SPEED)[row] * step.delta() + step.random().nextFloat();
    }
  }

  private void watch(UpdateContext step) {
    long tick = world().clock().tick();
    for (int i = 0; i < changes.size(); i++) {
      String name = "change " + i;
      if (tick % (i % 3 + 1) == 0) {
        changes.get(i).forEach(id -> score.note(name, id));
      }
    }
    if (tick % 3 == 0) {
      scores.read(scored -> score.note("event", scored.points()));
    }
    entities.query(POSITION).forEach(id -> score.note("row", id));
    entities.query(LINK).forEach(this::follow);
  }

  private void follow(long id) {
    Link link = entities.manager(LINK).require(id);
    boolean alive = link.target() != null && link.target().isAlive();
    score.note("link", (alive ? 1 : 0) + (world().isAlive(link.id()) ? 2 : 0));
    if (link.notes() != null && link.notes().size() < 3) {
      link.notes().add("tick " + world().clock().tick());
    }
  }
}
