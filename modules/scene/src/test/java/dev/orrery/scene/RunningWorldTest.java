package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Hook;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.scene.Parts.Velocity;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunningWorldTest {
  static final class Log {
    final List<String> lines = new ArrayList<>();
  }

  static final class Greeter extends Component {
    private final Log log;
    GameObject friend;

    @Inject
    Greeter(Log log) {
      this.log = log;
    }

    @Override
    protected void onInitialize() {
      log.lines.add("hello " + friend.name());
    }
  }

  static final class Portal extends Component implements Updatable {
    @Inject Scenes scenes;
    AssetPath next;

    @Override
    public void update(float dt) {
      owner().destroy();
      scenes.load(next);
    }
  }

  static final class SpeedLimit implements Hook<Velocity> {
    @Inject Log log;

    @Override
    public void onAdd(long id, Velocity velocity) {
      log.lines.add("add " + velocity.x());
      if (velocity.x() > 100) {
        throw new IllegalStateException("too fast");
      }
    }

    @Override
    public void onRemove(long id, Velocity velocity) {
      log.lines.add("remove " + velocity.x());
    }
  }

  private final Log log = new Log();
  private final Rig rig =
      new Rig(
          binder -> {
            binder.bind(Log.class).toInstance(log);
            ComponentBinder components = ComponentBinder.on(binder);
            components.noUpdate(Greeter.class);
            components.simple(Portal.class, UpdateType.ALWAYS);
            components.hook(Velocity.class, SpeedLimit.class);
          });

  @Test
  void openingCallbacksSeeFieldsAndForwardReferencesSet() {
    rig.load(
        Rig.scene("{'components': [{'$type': 'Greeter', 'friend': 2}]}, {'id': 2, 'name': 'Ada'}"));
    assertThat(log.lines).isEmpty();

    rig.world.update(0);

    assertThat(log.lines).containsExactly("hello Ada");
  }

  @Test
  void aComponentCanSwitchLevelsInItsUpdate() {
    Scene first =
        rig.load(Rig.scene("{'components': [{'$type': 'Portal', 'next': 'level.scene.json'}]}"));

    rig.world.update(0);

    assertThat(first.roots()).isEmpty();
    assertThat(rig.world.findByKey("guard").isActive()).isTrue();
  }

  @Test
  void aHookHearsOnlyTheOverriddenValue() {
    rig.loadOne(
        "{'prefab': 'prefabs/tank.prefab.json', 'change': [{'$type': 'Velocity', 'x': 7}]}");

    assertThat(log.lines).containsExactly("add 7.0");
  }

  @Test
  void aHookThatThrowsUndoesTheLoadWithHooksPaired() {
    String level =
        Rig.scene(
            "{'components': [{'$type': 'Velocity', 'x': 1}]}, {'components': [{'$type': 'Velocity',"
                + " 'x': 101}]}");

    assertThatThrownBy(() -> rig.load(level)).hasMessageContaining("too fast");

    assertThat(rig.world.objectCount()).isZero();
    assertThat(log.lines).containsExactly("add 1.0", "add 101.0", "remove 1.0", "remove 101.0");
  }

  @Test
  void aParentThatIsDeadOrOfAnotherWorldIsRefused() {
    Prefab turret = rig.scenes.prefab(new AssetPath("prefabs/turret.prefab.json"));
    GameObject dead = rig.world.createObject("dead");
    dead.destroy();

    assertThatThrownBy(() -> turret.instantiate(dead)).hasMessageContaining("destroyed");
    assertThatThrownBy(() -> turret.instantiate(rig.another().world.createObject("far")))
        .hasMessageContaining("another world");
    assertThat(rig.world.objectCount()).isZero();
  }
}
