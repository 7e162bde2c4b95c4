package dev.orrery.snapshot.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Inject;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Hook;
import dev.orrery.snapshot.arena.Arena.Health;
import dev.orrery.snapshot.arena.Arena.Score;
import dev.orrery.snapshot.arena.Cast.Door;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** Stands outside the world's state, and knows of it only what callbacks and hooks have told. */
public final class Ledger {
  private final IdentityHashMap<Object, Integer> depths = new IdentityHashMap<>();
  private final Map<Long, Health> health = new HashMap<>();
  private final IdentityHashMap<Door, Float> doors = new IdentityHashMap<>();

  void open(Object component, int depth) {
    assertThat(depths.put(component, depth)).isEqualTo(depth == 1 ? null : depth - 1);
  }

  void close(Object component, int depth) {
    assertThat(depth == 1 ? depths.remove(component) : depths.put(component, depth - 1))
        .isEqualTo(depth);
  }

  /** Fails unless what it was told is what the world has. */
  public void check(World world) {
    Entities entities = world.module(Entities.class);
    Map<Long, Health> actual = new HashMap<>();
    Deque<GameObject> open = new ArrayDeque<>(world.roots());
    while (!open.isEmpty()) {
      GameObject object = open.pop();
      open.addAll(object.children());
      actual.compute(object.id(), (id, none) -> entities.manager(Arena.HEALTH).get(id));
    }
    assertThat(health).isEqualTo(actual);
    doors.forEach((door, angle) -> assertThat(door.isAlive() ? door.angle : -1).isEqualTo(angle));
    assertThat(depths.keySet()).allMatch(component -> ((Component) component).isAlive());
  }

  public boolean isEmpty() {
    return depths.isEmpty() && health.isEmpty() && doors.isEmpty();
  }

  static final class OfHealth implements Hook<Health> {
    @Inject Ledger ledger;
    @Inject Score score;

    @Override
    public void onAdd(long id, Health value) {
      assertThat(ledger.health.put(id, value)).isNull();
      score.note("healthy", id);
    }

    @Override
    public void onChange(long id, Health value) {
      assertThat(ledger.health.put(id, value)).isNotNull();
    }

    @Override
    public void onRemove(long id, Health value) {
      assertThat(ledger.health.remove(id)).isEqualTo(value);
    }
  }

  static final class OfDoors implements Hook<Door> {
    @Inject Ledger ledger;

    @Override
    public void onAdd(long id, Door door) {
      assertThat(ledger.doors.put(door, door.angle)).isNull();
    }

    @Override
    public void onChange(long id, Door door) {
      assertThat(ledger.doors.put(door, door.angle)).isNotNull();
    }

    @Override
    public void onRemove(long id, Door door) {
      assertThat(ledger.doors.remove(door)).isNotNull();
    }
  }
}
