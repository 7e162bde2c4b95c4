package dev.orrery.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Project;
import dev.orrery.editor.internal.check.Fault;
import dev.orrery.editor.internal.check.ValueProblems;
import dev.orrery.gameplay.GameplayModule;
import dev.orrery.libgdx.Camera;
import dev.orrery.libgdx.GdxModule;
import dev.orrery.physics.Collider;
import dev.orrery.physics.PhysicsModule;
import dev.orrery.physics.PhysicsSettings;
import dev.orrery.physics.RigidBody;
import dev.orrery.physics.joint.Joint;
import dev.orrery.scene.file.Problem.Severity;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.sound.SoundModule;
import dev.orrery.spatial.SpatialModule;
import dev.orrery.tiled.TiledModule;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives each field of each of our components the values that tend to be wrong, as a file or the
 * inspector can. Whatever the editor does not list as an error must play without an exception.
 */
class BadValuesTest {
  private static final int MAX_DEPTH = 3;

  @TempDir Path folder;
  private Document document;
  private ValueProblems problems;
  private final List<String> surprises = new ArrayList<>();
  private int listed;
  private int played;

  @BeforeEach
  void open() {
    document =
        new Document(
            Project.of(
                    new PhysicsModule(),
                    new SpatialModule(),
                    new GameplayModule(),
                    new GdxModule(),
                    new SoundModule(),
                    new TiledModule())
                .withAssetFolder(folder)
                .withRecoveryFolder(folder.resolve("recovery")));
    problems = new ValueProblems(document);
  }

  @AfterEach
  void close() {
    document.close();
  }

  @Test
  void ourAnnotationsHaveNoMistakes() {
    List<PropertyType> types = document.componentTypes().stream().map(document::typeOf).toList();

    assertThat(problems.rules().mistakesIn(types)).isEmpty();
  }

  @Test
  void aValueThatWouldThrowInPlayIsAnErrorWhileEditing() {
    for (Class<?> type : document.componentTypes()) {
      document.startNew(null);
      GameObject object = document.commands().create("subject", null);
      if (Joint.class.isAssignableFrom(type)) {
        object.add(RigidBody.class);
      }
      GameObject bystander = document.commands().create("bystander", null);
      bystander.add(Collider.class);
      bystander.add(RigidBody.class);
      Object component = document.commands().addComponent(object, type);
      tryFields(object, component, document.typeOf(type));
      document.commands().delete(List.of(object));
      play(type.getSimpleName());
    }

    assertThat(surprises).isEmpty();
    assertThat(listed).isGreaterThan(200);
    assertThat(played).isGreaterThan(200);
  }

  /** Tries the fields again under each setting of a switch that has not shown them before. */
  private void tryFields(GameObject object, Object component, PropertyType type) {
    Set<Property> tried = new HashSet<>();
    Runnable tryShown =
        () -> {
          for (int i = 0; i < type.properties().size(); i++) {
            Property field = type.properties().get(i);
            if (problems.rules().hints(type, i).shownIf().test(component) && tried.add(field)) {
              tryEach(object, component, field, () -> {});
            }
          }
        };
    judge(component, type + " as it is added");
    tryShown.run();
    for (Property field : type.properties()) {
      if (field.type().kind() == Kind.ENUM || field.type().kind() == Kind.BOOLEAN) {
        tryEach(object, component, field, tryShown);
      }
    }
  }

  private void tryEach(GameObject object, Object component, Property field, Runnable meanwhile) {
    Object original = field.type().isImmutable() ? field.get(component) : copyOf(field, component);
    for (Object value : candidates(field.type(), original, 0)) {
      document.commands().set(object, component, field, value);
      judge(component, field + " = " + Arrays.deepToString(new Object[] {value}));
      meanwhile.run();
    }
    document.commands().set(object, component, field, original);
  }

  /** A final field is refilled in place. */
  private static Object copyOf(Property field, Object component) {
    Object value = field.get(component);
    return value != null && Set.of(Kind.VECTOR, Kind.ARRAY, Kind.LIST).contains(field.type().kind())
        ? field.type().assemble(field.type().parts(value), value)
        : value;
  }

  private void judge(Object component, String what) {
    if (problems.faultsOf(component).stream().anyMatch(Fault::error)) {
      listed++;
      return;
    }
    played++;
    // A world uses only one of these. Of the others, copies are played together, which is quicker.
    if (component instanceof PhysicsSettings || component instanceof Camera) {
      play(what);
    } else {
      document.commands().duplicate(List.of(((Component) component).owner())).get(0).setName(what);
    }
  }

  private void play(String what) {
    document.notices().clear();
    document.advance(0);
    document.play().step();
    document.play().step();
    document.advance(0);
    document.play().stop();
    document.notices().list().stream()
        .filter(notice -> notice.severity() == Severity.ERROR)
        .forEach(notice -> surprises.add(what + ": " + notice.message()));
  }

  private static List<Object> candidates(PropertyType type, Object present, int depth) {
    List<Object> values = new ArrayList<>();
    if (!type.javaType().isPrimitive()) {
      values.add(null);
    }
    switch (type.kind()) {
      case BOOLEAN -> values.addAll(List.of(false, true));
      case INT -> values.addAll(List.of(0, -1, Integer.MAX_VALUE));
      case FLOAT -> values.addAll(List.of(0f, -1f, 1e30f, Float.NaN, Float.POSITIVE_INFINITY));
      case DOUBLE -> values.addAll(List.of(0d, -1d, Double.NaN, Double.POSITIVE_INFINITY));
      case STRING -> values.addAll(List.of("", "unknown"));
      case ASSET -> values.addAll(List.of(new AssetPath("missing.png"), new AssetPath("../x")));
      case ENUM -> values.addAll(List.of(type.javaType().getEnumConstants()));
      case VARIANT ->
          type.variants().forEach(variant -> values.addAll(candidates(variant, null, depth)));
      case ARRAY, LIST -> {
        values.add(type.assemble(new Object[0], null));
        if (type.javaType() == float[].class) {
          values.add(new float[] {0, 0, 1, 1, 1, 0, 0, 1});
        }
        for (Object element : candidates(type.element(), null, depth + 1)) {
          values.add(type.assemble(new Object[] {element}, null));
        }
      }
      case VECTOR, RECORD -> {
        if (depth < MAX_DEPTH) {
          addChangedParts(type, present, depth, values);
        }
      }
      default -> {}
    }
    return values;
  }

  private static void addChangedParts(
      PropertyType type, Object present, int depth, List<Object> values) {
    Object whole = present != null ? present : SceneEditing.startingValue(type);
    for (int i = 0; i < type.parts(whole).length; i++) {
      Object[] parts = type.parts(whole);
      for (Object part : candidates(type.partType(i), parts[i], depth + 1)) {
        parts[i] = part;
        try {
          values.add(type.assemble(parts, null));
        } catch (IllegalArgumentException | NullPointerException refusedByTheRecord) {
          // Then neither a file nor the inspector can make it.
        }
      }
    }
  }
}
