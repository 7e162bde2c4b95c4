package dev.orrery.editor.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Notice;
import dev.orrery.editor.document.Project;
import dev.orrery.editor.internal.inspector.ShopGame;
import dev.orrery.editor.internal.inspector.ShopGame.Offer;
import dev.orrery.editor.internal.inspector.ShopGame.Price;
import dev.orrery.editor.internal.inspector.ShopGame.Stall;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.property.Property;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.NamedBits;
import dev.orrery.world.field.PointPairs;
import dev.orrery.world.field.ReadOnly;
import dev.orrery.world.field.ShownIf;
import dev.orrery.world.field.Validates;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValueProblemsTest {
  @TempDir Path folder;
  private Document document;
  private ValueProblems problems;

  @BeforeEach
  void open() {
    document = new Document(ShopGame.project(folder));
    problems = new ValueProblems(document);
    document.open(ShopGame.writeMarket(folder));
  }

  @AfterEach
  void close() {
    document.close();
  }

  @Test
  void aValueOutsideItsRangeIsAProblemUntilItIsMendedOrUndone() {
    assertThat(listed()).isEmpty();

    set("radius", 0f);
    assertThat(listed())
        .containsExactly("Radius must be above 0 m, but is 0 m. (apples: Stall.radius)");
    assertThat(document.find(document.notices().list().get(0).objectId())).isSameAs(apples());
    set("radius", 2f);
    assertThat(listed()).isEmpty();
    document.history().undo();
    assertThat(listed()).hasSize(1);
    document.commands().delete(List.of(apples()));

    assertThat(listed()).isEmpty();
  }

  @Test
  void aValueInTheSelectionIsListedWithoutWaitingForARefresh() {
    document.selection().set(List.of(apples()));

    set("tax", 0.2f);

    assertThat(document.notices().list()).hasSize(1);
  }

  @Test
  void rangesReachIntoVectorsListsAndRecordsAndAnglesAreToldInDegrees() {
    set("form", ShopGame.Form.SQUARE);
    set("size", new Vector2f(1, Float.NaN));
    set("tilt", (float) Math.PI);
    set("fence", new float[] {1, 2, 3});
    set("offers", new ArrayList<>(List.of(new Offer(1, "a"), new Offer(100, "b"))));
    document
        .commands()
        .set(apples(), new Price(0, false), document.typeOf(Price.class).property("amount"), -1f);

    assertThat(listed())
        .containsExactly(
            "Size Y must be a finite number, but is NaN. (apples: Stall.size.y)",
            "Tilt must be from 0° to 85.9437°, but is 180°. (apples: Stall.tilt)",
            "The last point has no y. Give it one, or remove it. (apples: Stall.fence)",
            "Count must be from 1 to 99, but is 100. (apples: Stall.offers.1.count)",
            "Amount must be above 0 gold, but is -1 gold. (apples: Price.amount)");
  }

  @Test
  void aFieldThatIsNotShownIsNotChecked() {
    set("size", null);
    assertThat(listed()).isEmpty();

    set("form", ShopGame.Form.SQUARE);

    assertThat(listed()).containsExactly("Size has no value. Give it one. (apples: Stall.size)");
  }

  @Test
  void aRuleCanBeBrokenByAnEditOfAnotherObject() {
    set("keeper", TestGame.named(document, "nails"));
    set("open", true);
    assertThat(listed()).isEmpty();

    document.commands().delete(List.of(TestGame.named(document, "nails")));

    assertThat(listed())
        .containsExactly(
            "An open stall needs a keeper. Choose one, or close it. (apples: Stall.keeper)");
  }

  @Test
  void inAPrefabABrokenRuleIsOnlyAWarningSinceItsScenesMayKeepIt() {
    set("open", true);
    AssetPath stall = new AssetPath("stall.prefab.json");
    document.commands().makePrefab(List.of(apples()), stall);

    document.open(folder.resolve(stall.path()));

    assertThat(listed()).singleElement().asString().contains("needs a keeper", "Ignore this if");
    assertThat(document.notices().list().get(0).severity()).hasToString("WARNING");
  }

  @Test
  void aMissingAssetIsAWarningUntilItsFileAppears() throws Exception {
    set("sign", new AssetPath("sign.png"));
    assertThat(listed()).singleElement().asString().contains("sign.png", "Stall.sign");
    assertThat(document.notices().list().get(0).severity()).hasToString("WARNING");

    Files.write(folder.resolve("sign.png"), new byte[0]);

    for (int i = 0; i < 1000 && !listed().isEmpty(); i++) {
      Thread.sleep(20);
    }
    assertThat(listed()).isEmpty();
  }

  @Test
  void aFileWithABadValueOpensAndItsProblemGoesWithTheScene() {
    set("radius", -1f);
    document.save();
    document.open(document.file());
    assertThat(apples().require(Stall.class).radius).isEqualTo(-1);
    assertThat(listed()).hasSize(1);

    document.play().start();
    assertThat(listed()).hasSize(1);
    document.startNew(null);

    assertThat(listed()).isEmpty();
  }

  static final class Muddle extends Component {
    enum Mode {
      ON
    }

    @SuppressWarnings("ArrayRecordComponent") // The annotation needs an array.
    record Inner(@PointPairs int[] points) {}

    Mode mode = Mode.ON;

    @InRange(min = 0)
    String text = "";

    @InRange(min = 2, max = 1)
    float empty;

    @InRange(min = 0, above = 0)
    float twice;

    @ShownIf(field = "mood")
    int noField;

    @ShownIf(field = "mode", is = "OFF")
    int noConstant;

    @NamedBits(method = "names")
    int noMethod;

    @NamedBits("a")
    float fraction;

    @FileTypes("png")
    String file = "";

    @MeasuredIn float noUnit;

    @ReadOnly transient int unsaved;
    List<Inner> inner = new ArrayList<>();

    @Validates("txt")
    void misnamed() {}

    @Validates
    boolean returns() {
      return false;
    }
  }

  @Test
  void eachMistakeInAnAnnotationIsListedWithItsFixAndTheComponentStillWorks() {
    document.close();
    document =
        new Document(
            Project.of(binder -> ComponentBinder.on(binder).noUpdate(Muddle.class))
                .withRecoveryFolder(folder));
    problems = new ValueProblems(document);
    document.commands().addComponent(document.commands().create("muddle", null), Muddle.class);

    assertThat(listed().stream().map(text -> text.replaceFirst("\\[mode, .*]", "[...]")))
        .containsExactly(
            "@InRange on Muddle.text needs a number, or a vector, array or collection of numbers, but the field is of type String. Remove it, or change the type.",
            "@InRange on Muddle.empty allows no number between 2.0 and 1.0. Make max the greater.",
            "@InRange on Muddle.twice has both min and above. Keep one.",
            "@ShownIf on Muddle.noField names \"mood\", which is no other saved field of Muddle. Choose from [...].",
            "@ShownIf on Muddle.noConstant waits for mode to be \"OFF\", which it cannot be. Choose from [ON].",
            "@NamedBits on Muddle.noMethod names the method \"names\", but Muddle has none of that name that takes nothing and returns a List. Add it, or correct the name.",
            "@NamedBits on Muddle.fraction needs a byte, short, int or long, but the field is of type float. Remove it, or change the type.",
            "@FileTypes on Muddle.file needs an AssetPath, or an array or collection of them, but the field is of type String. Remove it, or change the type.",
            "@MeasuredIn on Muddle.noUnit needs either a unit or a method. Give one of them.",
            "@ReadOnly on Muddle.unsaved does nothing, since the editor shows only saved fields. Remove it, or let the field be saved.",
            "@Validates on Muddle.misnamed names \"txt\", which is no saved field of Muddle. Choose from [...].",
            "@Validates on Muddle.returns needs a void method that has no parameters and is not static. Have it throw if a value is wrong.",
            "@PointPairs on Inner.points needs a float[], but the field is of type int[]. Remove it, or change the type.");
  }

  private GameObject apples() {
    return TestGame.named(document, "apples");
  }

  private void set(String field, Object value) {
    Property property = document.typeOf(Stall.class).property(field);
    document.commands().set(apples(), apples().require(Stall.class), property, value);
  }

  private List<String> listed() {
    // Each refresh checks for a limited time, but at least one object.
    for (int i = 0; i < 3; i++) {
      problems.refresh();
    }
    return document.notices().list().stream().map(Notice::message).toList();
  }
}
