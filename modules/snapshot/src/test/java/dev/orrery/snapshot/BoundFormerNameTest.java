package dev.orrery.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.Scenes;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoundFormerNameTest {
  record Ding() {}

  record Ring() {}

  static final class Gong extends Component {
    int rings;
  }

  static final class Bell extends Component {
    int rings;

    @OnMessage
    void on(Ring ring) {
      rings++;
    }
  }

  @Test
  void scenesAndSavedGamesReadTheNameOfAReplacedClass(@TempDir Path folder) throws IOException {
    World old = worldWith(Gong.class, Ding.class);
    Gong gong = old.createObject("tower").add(Gong.class);
    gong.rings = 4;
    old.update(1);
    gong.post(new Ding(), 1);
    old.module(SavedGames.class).save(folder.resolve("save.json"));
    old.module(Scenes.class).save(folder.resolve("scene.json"));

    World world = worldWith(Bell.class, Ring.class);
    assertThat(world.module(SavedGames.class).load(folder.resolve("save.json"))).isEmpty();
    assertThat(world.module(Scenes.class).load(folder.resolve("scene.json")).problems()).isEmpty();
    world.update(1);
    assertThat(world.roots()).map(tower -> tower.require(Bell.class).rings).containsExactly(5, 4);
  }

  private static World worldWith(Class<? extends Component> component, Class<?> message) {
    return WorldFactory.of(
            new SnapshotModule(),
            binder -> {
              ComponentBinder.on(binder).noUpdate(component);
              WorldBinder.on(binder).message(message);
              SceneBinder.on(binder).formerName(Bell.class, "Gong").formerName(Ring.class, "Ding");
            })
        .create(RunMode.SIMULATION);
  }
}
