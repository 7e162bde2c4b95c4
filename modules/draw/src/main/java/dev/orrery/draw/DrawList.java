package dev.orrery.draw;

import com.google.inject.ProvidedBy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * Collects what a world wants shown, for any back end to draw. Install {@link DrawModule}, inject
 * the list, and keep a {@link Pen}:
 *
 * <pre>{@code
 * final class Horizon extends WorldModule {
 *   private final Pen pen;
 *
 *   @Inject Horizon(DrawList draw) { pen = draw.pen().color(Color.rgb(0x66ccff)); }
 *
 *   @Override protected void initialize(Schedule schedule) {
 *     schedule.add("draw", frame -> pen.line(-30, 0, 30, 0)).in(Phase.PRESENT);
 *   }
 * }
 * }</pre>
 *
 * <p>What is drawn in {@code PRESENT} stays until the next {@code present}. What is drawn anywhere
 * else is shown when the step ends and stays until the next step ends, so it appears exactly once
 * whether a frame has no step or three. Drawing in {@code ASYNC} throws.
 *
 * <p>Lower layers are drawn first, and all of the world before all of the screen. Within a layer
 * things appear in the order drawn, those of the step before those of the frame. Once the list has
 * grown to the size of a frame, neither drawing nor rendering allocates. It is not thread-safe.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory, and are never saved.
@ProvidedBy(MissingDrawModule.class)
public final class DrawList {
  private static final long ABOVE_THE_WORLD = 1L << 32;

  private final List<Layer> layers = new ArrayList<>();
  private final View view = new View();
  private final Playback playback = new Playback();
  private Color background = Color.BLACK;
  private BooleanSupplier isAsync = () -> false;
  private boolean inFrame = true;

  /** Creates a list outside any world, which keeps what is drawn until {@link #clear}. */
  public DrawList() {}

  /** Returns a new pen that draws in world units, as seen through the view. */
  public Pen pen() {
    return new Pen(this, Tape.WORLD);
  }

  /**
   * Returns a new pen that draws over the world, with its origin at a point of the window and y up.
   * Its unit is one pixel of a 1280 by 720 window, and scales so that this much always fits.
   */
  public Pen screenPen(Anchor origin) {
    return new Pen(this, origin.ordinal());
  }

  /** Returns the world's own view, which a camera moves. */
  public View view() {
    return view;
  }

  /** Returns the colour behind everything; black at first. */
  public Color background() {
    return background;
  }

  /** Sets the colour behind everything. */
  public void setBackground(Color color) {
    background = Objects.requireNonNull(color, "color");
  }

  /** Forgets all that was drawn. Pens, the view and the background stay as they are. */
  public void clear() {
    for (int i = 0; i < layers.size(); i++) {
      layers.get(i).clear();
    }
  }

  /** Plays the list, without its background, onto a surface of the given size in pixels. */
  public void render(Surface surface, View view, int width, int height) {
    if (width <= 0 || height <= 0) {
      return; // A minimized window.
    }
    playback.aim(view, width, height);
    for (int i = 0; i < layers.size(); i++) {
      playback.play(layers.get(i).step, surface);
      playback.play(layers.get(i).frame, surface);
    }
  }

  void joinWorld(BooleanSupplier isAsync) {
    this.isAsync = isAsync;
    inFrame = false;
  }

  void endStep() {
    inFrame = false; // In case an exception cut the last frame short.
    for (int i = 0; i < layers.size(); i++) {
      layers.get(i).endStep();
    }
  }

  void beginFrame() {
    inFrame = true;
    for (int i = 0; i < layers.size(); i++) {
      layers.get(i).frame.clear();
    }
  }

  void endFrame() {
    inFrame = false;
  }

  Tape tape(Layer layer) {
    if (inFrame) {
      return layer.frame;
    }
    refuseAsync();
    return layer.pending;
  }

  Layer layer(int space, int depth) {
    refuseAsync();
    long order = space == Tape.WORLD ? depth : ABOVE_THE_WORLD + depth;
    int low = 0;
    int high = layers.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (layers.get(middle).order < order) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (low == layers.size() || layers.get(low).order != order) {
      layers.add(low, new Layer(order));
    }
    return layers.get(low);
  }

  private void refuseAsync() {
    if (isAsync.getAsBoolean()) {
      throw new IllegalStateException(
          "The draw list was used in Phase.ASYNC, where batches run at the same time. Draw in"
              + " Phase.PRESENT, or hand the drawing to step.defer(...).");
    }
  }
}
