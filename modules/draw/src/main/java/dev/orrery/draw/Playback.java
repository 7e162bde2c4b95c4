package dev.orrery.draw;

import dev.orrery.draw.internal.text.TextBlock;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.function.Function;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Reads recorded commands, and turns them into the calls of a {@link Surface}. */
final class Playback {
  private final Projector out;
  private final TextPlayback text;
  private final Function<CommandList, Pen> newPen;
  private final Matrix3x2f placement = new Matrix3x2f();
  private final Matrix3x2f axes = new Matrix3x2f();

  // What a painter draws with, and into.
  private final VisibleArea visible = new VisibleArea();
  private final CommandList painted = new CommandList();
  private @Nullable Pen paintersPen;
  private @Nullable Playback paintersPlayback;

  // The command being read.
  private CommandList commands = painted;
  private int cursor;
  private Matrix3x2f space = axes;

  Playback(Projector out, Function<CommandList, Pen> newPen) {
    this.out = out;
    this.newPen = newPen;
    text = new TextPlayback(out);
  }

  void play(CommandList commands, Surface surface) {
    this.commands = commands;
    cursor = 0;
    while (cursor < commands.size()) {
      int header = nextInt();
      int kind = CommandList.kind(header);
      space = out.spaces[CommandList.space(header)];
      out.argb = nextInt();
      GameObject owner = CommandList.hasOwner(header) ? (GameObject) nextReference() : null;
      out.setStyle(surface, CommandList.blend(header), CommandList.filtering(header), owner);
      switch (kind) {
        case CommandList.DOT -> {
          float size = Math.max(1, nextFloat() * out.screenUnit);
          out.beginShape();
          out.addPoint(space, nextFloat(), nextFloat());
          out.dot(surface, size);
        }
        case CommandList.OPEN_LINE, CommandList.CLOSED_LINE -> {
          readLineStyle();
          readPoints();
          out.stroke(surface, kind == CommandList.CLOSED_LINE);
        }
        case CommandList.FILLED_POLYGON -> {
          readPoints();
          out.fill(surface);
        }
        case CommandList.ELLIPSE -> {
          readLineStyle();
          out.setEllipse(readAxes());
          out.stroke(surface, true);
        }
        case CommandList.FILLED_ELLIPSE -> {
          out.setEllipse(readAxes());
          out.fill(surface);
        }
        case CommandList.TEXT, CommandList.TEXT_BLOCK -> text(surface, kind);
        case CommandList.IMAGE -> image(surface);
        case CommandList.PAINTER -> paint(surface, header, owner);
        default -> throw new AssertionError(kind);
      }
    }
  }

  private void image(Surface surface) {
    AssetPath image = (AssetPath) nextReference();
    Region region = (Region) nextReference();
    out.setColorKey(surface, nextInt());
    readPoints();
    out.image(surface, image, region);
  }

  private void text(Surface surface, int kind) {
    readLineStyle();
    readAxes();
    Anchor align = out.anchors[nextInt()];
    if (kind == CommandList.TEXT_BLOCK) {
      text.block(surface, (TextBlock) nextReference(), axes, align);
    } else {
      int length = nextInt();
      text.lineFont(surface, commands, cursor, cursor + length, axes, align);
      cursor += length;
    }
  }

  private void paint(Surface surface, int header, @Nullable GameObject owner) {
    float width = nextFloat();
    float glow = nextFloat();
    readAxes();
    ViewPainter painter = (ViewPainter) nextReference();
    Area extent = nextInt() == 0 ? null : (Area) nextReference();
    if (out.measuring) {
      if (extent != null) {
        out.setRectangle(axes, extent.left(), extent.bottom(), extent.right(), extent.top());
        out.fill(surface);
      }
    } else if (visible.set(axes, out.width, out.height)
        && !surface.paint(painter, axes, visible, out.argb)) {
      if (paintersPen == null || paintersPlayback == null) {
        paintersPen = newPen.apply(painted);
        paintersPlayback = new Playback(out, newPen);
      }
      paintersPen.restart(header, out.argb, placement).width(width).glow(glow).owner(owner);
      try {
        painter.paint(paintersPen, visible);
        paintersPlayback.play(painted, surface);
      } finally {
        painted.clear();
      }
    }
  }

  private void readLineStyle() {
    out.lineWidth = Math.max(1, nextFloat() * out.screenUnit);
    out.glow = Math.max(0, nextFloat() * out.screenUnit);
  }

  private void readPoints() {
    out.beginShape();
    for (int left = nextInt(); left > 0; left--) {
      out.addPoint(space, nextFloat(), nextFloat());
    }
  }

  private Matrix3x2f readAxes() {
    float x = nextFloat();
    float y = nextFloat();
    return space.mul(placement.set(nextFloat(), nextFloat(), nextFloat(), nextFloat(), x, y), axes);
  }

  private Object nextReference() {
    return commands.reference(cursor++);
  }

  private int nextInt() {
    return commands.word(cursor++);
  }

  private float nextFloat() {
    return Float.intBitsToFloat(nextInt());
  }
}
