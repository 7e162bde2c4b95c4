package dev.orrery.editor;

import com.google.inject.AbstractModule;
import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.InputModule;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.editor.document.Commands;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Project;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.spatial.SpatialModule;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.ObjectId;
import dev.orrery.world.Requires;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;

/** A small game with every kind of component and field that the editor handles. */
public final class TestGame extends AbstractModule {
  public static final AssetPath TOWER = new AssetPath("prefabs/tower.prefab.json");

  public static final class Mover extends Component implements Updatable {
    public float speed = 6;

    @Override
    public void update(float dt) {
      owner().transform().translate(speed * dt, 0);
    }
  }

  /** Runs while editing too. Its count is not saved. */
  public static final class Lamp extends Component implements Updatable {
    public transient int updates;
    public Color color = Color.WHITE;

    @Override
    public void update(float dt) {
      updates++;
    }
  }

  public static final class Pilot extends Component implements Updatable {
    @Inject Input input;
    public int jumps;

    @Override
    public void update(float dt) {
      jumps += input.wasPressed(KeyCode.W) ? 1 : 0;
    }
  }

  /** Destroys its target, and spawns something, in its third step. */
  public static final class Hunter extends Component implements Updatable {
    public GameObject target;
    public int steps;

    @Override
    public void update(float dt) {
      if (++steps == 3) {
        owner().createChild("trophy").add(Mover.class);
        if (target != null) {
          target.destroy();
        }
      }
    }
  }

  public static final class Bomb extends Component implements Updatable {
    public int fuse = 2;

    @Override
    public void update(float dt) {
      if (--fuse == 0) {
        throw new IllegalStateException("boom");
      }
    }
  }

  public static final class Glitch extends Component implements Updatable {
    @Override
    public void update(float dt) {
      throw new AssertionError("glitch");
    }
  }

  public enum Mood {
    CALM,
    VERY_ANGRY
  }

  public sealed interface Order {}

  public record Wait(float seconds) implements Order {}

  public record Follow(GameObject leader) implements Order {}

  public static final class Patrol extends Component {
    public int laps;
    public String motto = "";
    public Mood mood = Mood.CALM;
    public Order order = new Wait(1);
    public final List<Vector2f> stops = new ArrayList<>();
    public Map<String, Integer> loot = new LinkedHashMap<>();
    public List<GameObject> friends = new ArrayList<>();
    public Mover engine;
  }

  public record Health(int points) {
    public Health {
      if (points <= 0) {
        throw new IllegalArgumentException("Health must be positive.");
      }
    }
  }

  @Requires({Mover.class, Health.class})
  public static final class Rider extends Component {}

  public record Homing(@ObjectId long target) {}

  @Override
  protected void configure() {
    install(new SpatialModule());
    install(new InputModule());
    ComponentBinder components = ComponentBinder.on(binder());
    components.simple(Mover.class, UpdateType.WHEN_SIMULATING);
    components.simple(Pilot.class, UpdateType.WHEN_SIMULATING);
    components.simple(Hunter.class, UpdateType.WHEN_SIMULATING);
    components.simple(Bomb.class, UpdateType.WHEN_SIMULATING);
    components.simple(Lamp.class, UpdateType.ALWAYS);
    components.simple(Glitch.class, UpdateType.ALWAYS);
    components.noUpdate(Patrol.class).storage(StoragePolicy.COMPACT);
    components.noUpdate(Rider.class);
    components.data(Health.class);
    components.data(Homing.class);
  }

  public static Project project(Path folder) {
    return Project.of(new TestGame()).withRecoveryFolder(folder.resolve("recovery"));
  }

  /** Writes a level with a prefab instance, a data component and references. */
  public static Path writeLevel(Path folder) throws IOException {
    Path file = folder.resolve("level.scene.json");
    try (Document document = new Document(project(folder))) {
      document.startNew(file);
      Commands commands = document.commands();
      GameObject tower = commands.create("tower", null);
      commands.addComponent(commands.create("lamp", tower), Lamp.class);
      commands.create("flag", tower);
      commands.makePrefab(List.of(tower), TOWER);
      GameObject cart = commands.create("cart", null);
      cart.transform().setPosition(-10, 5);
      Mover engine = cart.add(Mover.class);
      GameObject guard = commands.create("guard", null);
      guard.transform().setPosition(12, -6);
      guard.setKey("guard");
      Patrol patrol = guard.add(Patrol.class);
      patrol.engine = engine;
      patrol.motto = "old";
      patrol.friends.addAll(List.of(cart, tower.firstChild()));
      commands.addComponent(guard, Health.class);
      document.save();
    }
    return file;
  }

  public static GameObject named(Document document, String name) {
    return Walk.all(document).stream()
        .filter(object -> object.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public static String text(Document document) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    document.writeTo(bytes);
    return bytes.toString(StandardCharsets.UTF_8);
  }
}
