package dev.orrery.editor.internal.inspector;

import com.google.inject.AbstractModule;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Project;
import dev.orrery.editor.widget.FieldValue;
import dev.orrery.editor.widget.FieldWidget;
import dev.orrery.editor.widget.WidgetBinder;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.property.Property;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.NamedBits;
import dev.orrery.world.field.PointPairs;
import dev.orrery.world.field.ReadOnly;
import dev.orrery.world.field.ShownIf;
import dev.orrery.world.field.Validates;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JSlider;
import org.joml.Vector2f;

/** A game whose components use every annotation, and which has a widget of its own. */
public final class ShopGame extends AbstractModule {
  public enum Form {
    ROUND,
    SQUARE
  }

  public record Percent(int amount) {}

  public record Offer(@InRange(min = 1, max = 99) int count, String item) {}

  public record Price(@InRange(above = 0) @MeasuredIn("gold") float amount, boolean fixed) {}

  @Help("A place to buy things.")
  public static final class Stall extends Component {
    public Form form = Form.ROUND;

    @ShownIf(field = "form", is = "ROUND")
    @InRange(above = 0)
    @MeasuredIn("m")
    @Help("How far it reaches.")
    public float radius = 1;

    @ShownIf(field = "form", is = "SQUARE")
    @InRange(min = 0)
    public Vector2f size = new Vector2f(1);

    @InRange(min = 0, max = 0.1)
    public float tax = 0.1f;

    @InRange(min = 0, max = 1.5)
    @MeasuredIn("rad")
    public float tilt;

    @NamedBits({"fruit", "", "tools"})
    public int wares;

    @PointPairs public float[] fence = {0, 0, 2, 4};

    @FileTypes("png")
    public AssetPath sign;

    @ReadOnly public int sold = 7;
    @Hidden public int secret;
    public boolean open;
    public Percent discount = new Percent(0);
    public List<Offer> offers = new ArrayList<>();
    public GameObject keeper;
    public double aVeryLongNameForTheMoneyThatItMadeLastYear = -123456.78901234567;

    @Validates("keeper")
    void checkKeeper() {
      if (open && (keeper == null || !keeper.isAlive())) {
        throw new IllegalStateException("An open stall needs a keeper. Choose one, or close it.");
      }
    }
  }

  public static final class PercentWidget implements FieldWidget<Percent> {
    @Override
    public JComponent create(FieldValue<Percent> value) {
      JSlider slider = new JSlider(0, 100);
      value.onChange(percent -> slider.setValue(percent.amount()));
      slider.addChangeListener(event -> value.set(new Percent(slider.getValue())));
      return slider;
    }
  }

  @Override
  protected void configure() {
    ComponentBinder.on(binder()).noUpdate(Stall.class);
    ComponentBinder.on(binder()).data(Price.class);
    WidgetBinder.on(binder()).widget(Percent.class, PercentWidget.class);
  }

  public static Project project(Path folder) {
    return Project.of(new ShopGame()).withRecoveryFolder(folder.resolve("recovery"));
  }

  /** Writes two stalls that differ, of which the first has a price too. */
  public static Path writeMarket(Path folder) {
    Path file = folder.resolve("market.scene.json");
    try (Document document = new Document(project(folder))) {
      document.startNew(file);
      GameObject apples = document.commands().create("apples", null);
      apples.transform().setPosition(1, 2);
      apples.addTag(new Tag("food"));
      apples.add(Stall.class).wares = 1;
      document.commands().addComponent(apples, Price.class);
      Property amount = document.typeOf(Price.class).property("amount");
      document.commands().set(apples, new Price(0, false), amount, 3f);
      GameObject nails = document.commands().create("nails", null);
      nails.transform().setPosition(5, 6);
      Stall stall = nails.add(Stall.class);
      stall.radius = 3;
      stall.discount = new Percent(50);
      document.save();
    }
    return file;
  }
}
