package dev.orrery.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.scene.Parts.Homing;
import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Spinner;
import dev.orrery.scene.Parts.Stop;
import dev.orrery.scene.Parts.Values;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Source;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
  private final Rig rig = new Rig();

  @Test
  void writesTheCanonicalLayout() {
    GameObject fan = rig.world.createObject("fan");
    fan.transform().setPosition(1, 2.5f);
    fan.addTag(new Tag("decor"));
    GameObject blade = fan.createChild("blade");
    blade.add(Spinner.class).setEnabled(false);

    assertThat(rig.save())
        .isEqualTo(
            """
            {
              "format": "orrery-scene",
              "version": 1,
              "objects": [
                {
                  "id": 1,
                  "name": "fan",
                  "tags": ["decor"],
                  "position": [1, 2.5, 0]
                },
                {
                  "id": 2,
                  "parent": 1,
                  "name": "blade",
                  "components": [
                    {"$type": "Spinner", "$enabled": false, "speed": 2}
                  ]
                }
              ]
            }
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
  @SuppressWarnings("FloatingPointLiteralPrecision") // It judges by JDK 17's digits.
  void awkwardNumbersSurviveBitForBitInAnyLocale(String locale) {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(locale));
    try {
      Values values = rig.world.createObject("n").add(Values.class);
      values.single = Float.intBitsToFloat(0xFFC00123);
      values.big = Long.MIN_VALUE;
      values.vector.set(-0f, 0.00001f, Float.NEGATIVE_INFINITY);
      values.doubles.addAll(
          List.of(Double.NaN, Double.POSITIVE_INFINITY, -0d, 0.00001, 2e23, Double.MIN_VALUE));
      // JDK 17 spells these 2.0E-3, 1.17549435E-38 and 1.00000003E16; the last two change in JDK
      // 19.
      values.samples = new float[] {0.002f, Float.MIN_NORMAL, 1e16f};

      assertThat(rig.save())
          .contains("\"single\": \"NaN\"", "\"big\": -9223372036854775808")
          .contains("[-0.0, 0.00001, \"-Infinity\"]")
          .contains("[\"NaN\", \"Infinity\", -0.0, 0.00001, 2E+23, 5E-324]")
          .contains("[0.002, 1.1754944E-38, 1E+16]");
      Values loaded = rig.reloaded().named("n").require(Values.class);
      assertThat(Float.floatToRawIntBits(loaded.single)).isEqualTo(0x7FC00000);
      assertThat(loaded.big).isEqualTo(Long.MIN_VALUE);
      assertThat(loaded.vector).isEqualTo(values.vector);
      assertThat(loaded.doubles).isEqualTo(values.doubles);
      assertThat(loaded.samples).isEqualTo(values.samples);
      assertThat(
              rig.loadOne("{'ID': 9, 'components': [{'$type': 'gun', 'mood': 'fleeing'}]}")
                  .require(Weapon.class)
                  .mood)
          .isEqualTo(Parts.Mood.FLEEING);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void referencesFollowTheirTargetsWhereverTheySit() {
    GameObject guard = rig.world.createObject("guard");
    GameObject post = rig.world.createObject("post");
    post.add(Weapon.class);
    Weapon second = post.add(Weapon.class);
    Links links = guard.add(Links.class);
    links.target = guard;
    links.gun = second;
    links.id = post.id();
    links.route.add(new Stop(new Vector3f(1), 2, post));
    links.friends.add(post);
    links.grudges.put(post, 3);
    links.wired = new Component[] {links, null, second};
    rig.set(guard, Homing.class, "target", post.id());

    Rig other = rig.another();
    other.world.createObject("stranger");
    other.load(rig.save());

    GameObject newPost = other.named("post");
    Links loaded = other.named("guard").require(Links.class);
    assertThat(loaded.target).isSameAs(loaded.owner());
    assertThat(loaded.gun).isSameAs(newPost.components().get(1));
    assertThat(loaded.id).isEqualTo(newPost.id()).isNotEqualTo(post.id());
    assertThat(loaded.route).containsExactly(new Stop(new Vector3f(1), 2, newPost));
    assertThat(loaded.friends).containsExactly(newPost);
    assertThat(loaded.grudges).containsEntry(newPost, 3);
    assertThat(loaded.wired).containsExactly(loaded, null, loaded.gun);
    assertThat(other.data(loaded.owner(), Homing.class).target()).isEqualTo(newPost.id());
  }

  @Test
  void referenceOutOfASavedSubtreeIsEmptyAndReportedAndHitsNoStranger() {
    GameObject outside = rig.world.createObject("outside");
    GameObject inside = rig.world.createObject("inside");
    Links links = inside.add(Links.class);
    links.target = outside;
    links.id = outside.id();
    links.friends.add(outside);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Problem> warnings = rig.scenes.save(out, List.of(inside));

    Rig other = rig.another();
    assertThat(other.world.createObject("stranger").id()).isEqualTo(outside.id());
    Scene scene = other.load(out.toString(UTF_8));

    Links loaded = other.named("inside").require(Links.class);
    assertThat(loaded.target).isNull();
    assertThat(loaded.id).isZero();
    assertThat(loaded.friends).isEmpty();
    assertThat(warnings)
        .extracting(Problem::field)
        .containsExactly("Links.target", "Links.id", "Links.friends[0]");
    assertThat(scene.problems())
        .extracting(Problem::field)
        .containsExactly("Links.target", "Links.id", "Links.friends[0]");
  }

  @Test
  void danglingIdNeverReachesAnObjectThatHadNoId() {
    Scene scene =
        rig.load(Rig.scene("{'components': [{'$type': 'Links', 'target': 1}]}, {'name': 'b'}"));

    assertThat(scene.roots().get(0).require(Links.class).target).isNull();
    assertThat(scene.problems()).singleElement().asString().contains("no object 1");
  }

  @Test
  void referenceToADestroyedObjectIsSavedAsNull() {
    GameObject gone = rig.world.createObject("gone");
    rig.world.createObject("a").add(Links.class).target = gone;
    gone.destroy();

    assertThat(rig.scenes.save(new ByteArrayOutputStream())).isEmpty();
    assertThat(rig.compact()).contains("'target':null");
  }

  @Test
  void idsAndOrderSurviveEditsAndAreNotReused() {
    rig.world.createObject("churn").destroy();
    rig.load(Rig.scene("{'id': 7, 'name': 'a'}, {'id': 9, 'name': 'b'}, {'id': 3, 'name': 'c'}"));
    rig.named("b").destroy();
    rig.world.createObject("d");

    assertThat(rig.compact())
        .containsPattern("'id':7,'name':'a'},\\{'id':3,'name':'c'},\\{'id':\\d{12},'name':'d'}]");
  }

  @Test
  void levelsLoadUnderAParentAndAreRemovedAgain() {
    GameObject holder = rig.world.createObject("holder");
    String level =
        Rig.scene("{'id': 1, 'name': 'a', 'key': 'exit'}, {'id': 2, 'parent': 1, 'name': 'b'}");
    Scene first = rig.scenes.load(Source.of("one", level), holder);
    assertThat(holder.children()).isEqualTo(first.roots());

    assertThat(rig.error(level).message()).contains("has the key \"exit\" already");
    first.remove();
    assertThat(rig.world.objectCount()).isEqualTo(1);
    assertThat(rig.load(level).roots()).containsExactly(rig.world.findByKey("exit"));
  }

  @Test
  void oneSceneLoadedTwiceSavesWithDistinctIds() {
    String level = Rig.scene("{'id': 1, 'components': [{'$type': 'Links', 'target': 1}]}");
    rig.load(level);
    rig.load(level);

    assertThat(rig.reloaded().objects())
        .hasSize(2)
        .allSatisfy(object -> assertThat(object.require(Links.class).target).isSameAs(object));
  }

  @Test
  void unsavedObjectsAreLeftOut() {
    GameObject ship = rig.world.createObject("ship");
    GameObject trail = ship.createChild("trail");
    trail.createChild("spark");
    trail.addTag(Scenes.UNSAVED);

    assertThat(rig.reloaded().objects()).extracting(GameObject::name).containsExactly("ship");
  }

  @Test
  void aHierarchyOfAnyDepthRoundTrips() {
    GameObject at = rig.world.createObject("top");
    for (int i = 1; i < 100_000; i++) {
      at = at.createChild("");
    }

    assertThat(rig.reloaded().save()).isEqualTo(rig.save());
  }
}
