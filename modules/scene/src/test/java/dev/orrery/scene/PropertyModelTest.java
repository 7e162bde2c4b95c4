package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Inject;
import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Values;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.CollectionTags;
import dev.orrery.scene.spi.state.Copier;
import dev.orrery.scene.spi.state.Decoder;
import dev.orrery.scene.spi.state.Difference;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.TypeNames;
import dev.orrery.scene.spi.value.Comparators;
import dev.orrery.world.Component;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyModelTest {
  abstract static class Base<T> extends Component {
    T inherited;
  }

  static final class Wired extends Base<String> {
    static int instances;
    transient int cache;
    @Inject Runnable member;
    final Executor service;
    final float configured;
    float health;

    @Inject
    Wired(Executor service, float configured) {
      this.service = service;
      this.configured = configured;
    }
  }

  record Job(List<Runnable> steps) {}

  static final class Unsavable extends Component {
    Object anything;
    Map<String, Job> jobs;
  }

  static final class Coded {
    BitSet bits = new BitSet();
    Duration delay = Duration.ofMillis(1500);
    Set<String> ranking = new TreeSet<>(Comparator.reverseOrder());
  }

  record Tree(List<Tree> branches) {}

  static final class Other {
    record Job() {}
  }

  private final PropertyModel model =
      Guice.createInjector(
              new SceneModule(),
              binder ->
                  SceneBinder.on(binder)
                      .codec(BitSet.class, long[].class, BitSet::toLongArray, BitSet::valueOf))
          .getInstance(PropertyModel.class);
  private final Problems problems = new Problems("");
  private final Encoder encoder =
      new Encoder((type, target) -> Value.NULL, problems, CollectionTags.basic(), null);
  private final Decoder decoder =
      new Decoder((type, reference) -> null, problems, Comparators.BUILT_IN);

  @Test
  void propertiesAreTheFieldsThatAreNotStaticTransientOrInjected() {
    PropertyType type = model.typeOf(Wired.class);

    assertThat(type.properties()).extracting(Property::name).containsExactly("inherited", "health");
    assertThat(type.property("inherited").type().kind()).isEqualTo(PropertyType.Kind.STRING);
  }

  @Test
  void everyFieldThatCannotBeSavedIsNamed() {
    assertThatThrownBy(() -> model.typeOf(Unsavable.class))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll(
            "Unsavable.anything", "Unsavable.jobs.steps", "java.lang.Runnable");
  }

  @Test
  void codedTypesRoundTripAndCollectionsKeepTheirComparator() {
    Coded original = new Coded();
    original.bits.set(65);
    original.ranking.addAll(List.of("a", "b"));
    PropertyType type = model.typeOf(Coded.class);
    Value saved = encoder.encode(type, original);

    Coded loaded = new Coded();
    decoder.decodeInto(type, saved, loaded);
    loaded.ranking.add("c");

    assertThat(saved)
        .hasToString("{\"bits\": [0, 2], \"delay\": \"PT1.5S\", \"ranking\": [\"b\", \"a\"]}");
    assertThat(loaded.bits).isEqualTo(original.bits);
    assertThat(loaded.ranking).containsExactly("c", "b", "a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Vector2i",
        "Vector3L",
        "Vector4d",
        "Vector3fc",
        "Quaterniond",
        "AxisAngle4f",
        "Matrix2f",
        "Matrix3d",
        "Matrix3x2f",
        "Matrix4x3f",
        "Matrix4fc",
        "Matrix4d"
      })
  void jomlTypesComeApartAndGoTogether(String name) throws ClassNotFoundException {
    PropertyType type = model.typeOf(Class.forName("org.joml." + name));
    List<Value> numbers = new ArrayList<>();
    type.coordinates().forEach(unused -> numbers.add(Value.of(numbers.size() + 7)));

    Object copy = Copier.SAME_REFERENCES.copy(type, decoder.decode(type, Value.list(numbers)));

    assertThat(encoder.encode(type, copy)).isEqualTo(Value.list(numbers));
  }

  @Test
  void aCopyIsDeepAndRefillsFinalFieldsInPlace() {
    Values from = new Values();
    from.vector.set(1, 2, 3);
    from.grid = new int[][] {{4}};
    Values to = new Values();
    Vector3f alias = to.vector;

    for (Property property : model.typeOf(Values.class).properties()) {
      property.set(to, Copier.SAME_REFERENCES.copy(property.type(), property.get(from)));
    }
    from.grid[0][0] = 5;
    from.vector.zero();

    assertThat(to.grid[0]).containsExactly(4);
    assertThat(alias).isSameAs(to.vector).isEqualTo(new Vector3f(1, 2, 3));
  }

  @Test
  void differenceNoticesASignedZeroDeepInside() {
    PropertyType type = model.typeOf(Links.class);

    Links left = new Links();
    Links right = new Links();
    left.route.add(new Parts.Stop(new Vector3f(), 1, null));
    right.route.add(new Parts.Stop(new Vector3f(), 1, null));
    assertThat(encoder.encode(type, left)).isEqualTo(encoder.encode(type, right));

    right.route.get(0).at().y = -0f;

    assertThat(Difference.first(encoder.encode(type, left), encoder.encode(type, right)))
        .isEqualTo(new Difference("route[0].at[1]", Value.of(0f), Value.of(-0f)));
  }

  @Test
  void aValueThatContainsItselfIsAnErrorNotAStackOverflow() {
    Tree tree = new Tree(new ArrayList<>());
    tree.branches().add(tree);
    PropertyType type = model.typeOf(Tree.class);

    assertThatThrownBy(() -> encoder.encode(type, tree)).hasMessageContaining("contains itself");
    assertThatThrownBy(() -> Copier.SAME_REFERENCES.copy(type, tree))
        .hasMessageContaining("contains itself");
  }

  @Test
  void classesThatShareASimpleNameGoByTheirFullNames() {
    TypeNames names = new TypeNames(List.of(Job.class, Other.Job.class));

    assertThat(names.find(names.nameOf(Other.Job.class))).isEqualTo(Other.Job.class);
    assertThatThrownBy(() -> names.find("Job")).hasMessageContaining("@SavedAs(\"Job\")");
  }
}
