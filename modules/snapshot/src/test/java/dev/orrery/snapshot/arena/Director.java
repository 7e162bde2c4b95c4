package dev.orrery.snapshot.arena;

import static dev.orrery.snapshot.arena.Arena.BADGE;
import static dev.orrery.snapshot.arena.Arena.HEALTH;
import static dev.orrery.snapshot.arena.Arena.LINK;
import static dev.orrery.snapshot.arena.Arena.POSITION;
import static dev.orrery.snapshot.arena.Arena.VELOCITY;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.Entities;
import dev.orrery.snapshot.arena.Arena.Badge;
import dev.orrery.snapshot.arena.Arena.Health;
import dev.orrery.snapshot.arena.Arena.Input;
import dev.orrery.snapshot.arena.Arena.Link;
import dev.orrery.snapshot.arena.Arena.Mood;
import dev.orrery.snapshot.arena.Arena.Ping;
import dev.orrery.snapshot.arena.Arena.Scored;
import dev.orrery.snapshot.arena.Arena.Velocity;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.Tag;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Makes every kind of change, as the input and the world's random source dictate. */
final class Director extends WorldModule {
  private static final List<Class<? extends Component>> CLASSES =
      List.of(
          Cast.Mover.class, Cast.Fuse.class, Cast.Door.class, Cast.Brain.class, Cast.Heater.class);
  private static final List<ComponentSet> SETS =
      List.of(
          POSITION,
          POSITION.and(VELOCITY),
          VELOCITY,
          HEALTH,
          HEALTH.and(POSITION),
          BADGE,
          ComponentSet.ofTag(new Tag("red")));

  @Captured private final List<Long> ids = new ArrayList<>();
  @Captured private @Nullable GameObject favourite;
  @Captured private int starts;
  private final Entities entities;
  private final Input input;
  private Random dice = new Random(0);

  @Inject
  Director(Entities entities, Input input) {
    this.entities = entities;
    this.input = input;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("act", step -> act(12)).whenSimulating();
  }

  @Override
  protected void onSimulationStarted() {
    starts++;
    favourite = world().createObject("favourite " + starts);
    favourite.add(Cast.Rules.class);
    ids.add(favourite.id());
  }

  void act(int times) {
    dice = new Random(input.seed ^ world().random().nextLong());
    for (int i = 0; i < times; i++) {
      ids.removeIf(id -> !world().isAlive(id));
      if (ids.size() < 4 || dice.nextInt(6) == 0) {
        ids.add(entities.spawn(any(SETS)));
      } else if (dice.nextInt(3) == 0) {
        changeData(any(ids));
      } else if (dice.nextBoolean()) {
        changeComponents(object());
      } else {
        changeObject(object());
      }
    }
  }

  private void changeData(long id) {
    switch (dice.nextInt(7)) {
      case 0 -> entities.add(id, any(SETS));
      case 1 -> entities.remove(id, any(SETS));
      case 2 -> entities.manager(HEALTH).add(id, new Health(dice.nextInt(5), dice.nextBoolean()));
      case 3 ->
          entities.manager(VELOCITY).add(id, new Velocity(dice.nextFloat(), dice.nextDouble()));
      case 4 -> entities.manager(BADGE).add(id, new Badge("ö" + id, Mood.WILD, (byte) -3));
      case 5 -> entities.manager(LINK).add(id, new Link(object(), new ArrayList<>(), any(ids)));
      default -> entities.destroy(id);
    }
  }

  private void changeComponents(GameObject object) {
    if (object.components().isEmpty() || dice.nextBoolean()) {
      object.add(any(CLASSES));
      return;
    }
    Component component = any(object.components());
    int choice = dice.nextInt(4);
    if (choice == 0) {
      component.destroy();
    } else if (choice == 1) {
      component.setEnabled(!component.isEnabled());
    } else if (component instanceof Cast.Mover mover) {
      mover.target = object();
      mover.door = object().get(Cast.Door.class);
    } else if (component instanceof Cast.Door door) {
      door.visitors.add(object());
      world().module(Cast.Doors.class).wake(door);
    } else {
      component.post(new Ping(2, favourite), Phase.POST_ASYNC);
    }
  }

  private void changeObject(GameObject object) {
    switch (dice.nextInt(11)) {
      case 0 -> object.setEnabled(!object.isEnabled() || dice.nextBoolean());
      case 1 -> object.setName("name " + dice.nextInt(9));
      case 2 -> takeKey(object, "key " + dice.nextInt(3));
      case 3 ->
          object.transform().setPosition(dice.nextFloat(), -0f).setInterpolated(dice.nextBoolean());
      case 4 -> ids.add(object.createChild("").id());
      case 5, 6 -> reparent(object, object());
      case 7 -> object.post(new Ping(3, object()), dice.nextInt(3) / 2.0);
      case 8 -> world().events(Scored.class).send(new Scored(dice.nextInt(9)));
      case 9 -> world().module(Watcher.class).toggleDrift();
      default -> {
        favourite = object;
        world().clock().setSpeed(dice.nextInt(1, 3));
      }
    }
  }

  private void takeKey(GameObject object, String key) {
    GameObject holder = world().findByKey(key);
    if (holder != null) {
      holder.setKey(null);
    }
    object.setKey(key);
  }

  private static void reparent(GameObject child, GameObject parent) {
    GameObject ancestor = parent;
    while (ancestor != null && ancestor != child) {
      ancestor = ancestor.parent();
    }
    child.setParent(ancestor == null ? parent : null);
    if (ancestor == null && child.isAlive()) {
      child.setSiblingIndex(0);
    }
  }

  private GameObject object() {
    return world().require(any(ids));
  }

  private <T> T any(List<T> choices) {
    return choices.get(dice.nextInt(choices.size()));
  }
}
