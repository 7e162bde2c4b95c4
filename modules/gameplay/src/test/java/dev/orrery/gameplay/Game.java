package dev.orrery.gameplay;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.FormerNames;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;

/** A world with the stock components, wired under Guice's strict settings. */
final class Game {
  static final AssetPath BAT = new AssetPath("bat.prefab.json");
  static final float STEP = 0.02f;

  record Tint(String name, float alpha) {}

  static final class Lamp extends Component {
    @FormerNames("watts")
    int power;

    byte small;
    Tint tint = new Tint("red", 1);
    final Vector3f aim = new Vector3f(1, 2, 3);

    @Inject
    Lamp() {}
  }

  /** Notes every message that its object gets. */
  static final class Listener extends Component {
    final transient List<Object> heard = new ArrayList<>();
    transient Consumer<Object> reaction = message -> {};

    @Inject
    Listener() {}

    @OnMessage
    void on(Record message) {
      heard.add(message);
      reaction.accept(message);
    }
  }

  final World world =
      WorldFactory.of(
              new GameplayModule(),
              new GameplayModule(),
              new SnapshotModule(),
              binder -> {
                binder.requireExplicitBindings();
                binder.requireAtInjectOnConstructors();
                ComponentBinder.on(binder).noUpdate(Lamp.class);
                ComponentBinder.on(binder).noUpdate(Listener.class);
              })
          .create(RunMode.SIMULATION);

  void run(double seconds) {
    for (long step = Math.round(seconds / STEP); step > 0; step--) {
      world.update(STEP);
    }
  }

  List<GameObject> bats() {
    return world.roots().stream().filter(object -> object.name().equals("bat")).toList();
  }
}
