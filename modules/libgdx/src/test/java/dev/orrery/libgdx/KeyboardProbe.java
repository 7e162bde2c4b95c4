package dev.orrery.libgdx;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.orrery.draw.View;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.draw.java2d.AwtInput;
import dev.orrery.libgdx.desktop.GdxDesktop;
import dev.orrery.world.FixedStepLoop;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.awt.EventQueue;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.Timer;

/**
 * Opens a window, gives it each argument as xdotool commands, with ROOT for the desktop, and prints
 * what the world saw of each. The first two arguments are the kind of window and the keyboard
 * layout. It changes the layout of its display, so it needs one of its own.
 */
final class KeyboardProbe {
  private static final String TITLE = "Keyboard probe";
  private static final String END = "end";
  private static final Set<KeyCode> MARKS = Set.of(KeyCode.F11, KeyCode.F12);

  private final World world = WorldFactory.of(new GdxModule()).create(RunMode.SIMULATION);
  private final Input input = world.resource(Input.class);
  private final Set<String> seen = new TreeSet<>();
  private final BlockingQueue<String> reports = new LinkedBlockingQueue<>();
  private final FixedStepLoop loop = new FixedStepLoop(world, 1 / 120f).beforeEachStep(this::note);

  private volatile JPanel swingCanvas;

  public static void main(String[] args) {
    try {
      KeyboardProbe probe = new KeyboardProbe();
      run("setxkbmap " + args[1]);
      if (args[0].equals("swing")) {
        EventQueue.invokeAndWait(probe::openSwing);
      } else {
        new Thread(probe::openGdx).start();
      }
      probe.play(List.of(args).subList(2, args.length));
    } catch (Exception e) {
      System.out.println("Saw: " + e);
    }
    Runtime.getRuntime().halt(0);
  }

  private void openGdx() {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle(TITLE);
    window.setWindowedMode(200, 200);
    window.disableAudio(true);
    window.setForegroundFPS(60);
    GdxDesktop.open(window, () -> new WorldScreen(world, loop));
  }

  private void openSwing() {
    JPanel canvas = new JPanel();
    canvas.setFocusable(true);
    AwtInput.attach(canvas, input, View::new);
    JFrame frame = new JFrame(TITLE);
    frame.add(canvas);
    frame.setBounds(220, 140, 200, 200);
    frame.setVisible(true);
    new Timer(10, event -> loop.advance(0.01)).start();
    swingCanvas = canvas;
  }

  private void play(List<String> commands) throws IOException, InterruptedException {
    String window = run("xdotool search --sync --onlyvisible --name Keyboard.probe").strip();
    String root = run("xdotool search --maxdepth 0 --name .*").strip();
    run("xdotool mousemove --window " + window + " 50 50");
    awaitReport(window);
    for (String command : commands) {
      run("xdotool " + command.replace("ROOT", root));
      System.out.println("Saw: " + awaitReport(window));
    }
  }

  /** Taps F12 until the world has seen it, and so all that came before. */
  private String awaitReport(String window) throws IOException, InterruptedException {
    for (int attempt = 0; attempt < 100; attempt++) {
      if (swingCanvas == null) {
        run("xdotool windowfocus " + window);
      } else {
        // With no window manager, AWT must take the focus itself.
        EventQueue.invokeLater(swingCanvas::requestFocus);
      }
      run("xdotool key 96");
      String report = reports.poll(300, TimeUnit.MILLISECONDS);
      if (report != null) {
        // F12 may have been tapped more than once, so F11 marks the end.
        run("xdotool key 95");
        StringBuilder all = new StringBuilder(report);
        for (String more = reports.take(); !more.equals(END); more = reports.take()) {
          all.append(' ').append(more);
        }
        return all.toString().strip();
      }
    }
    throw new IOException("The window gets no keys.");
  }

  private void note() {
    for (KeyCode key : KeyCode.values()) {
      if (!MARKS.contains(key) && input.wasPressed(key)) {
        seen.add("+" + key);
      }
      if (!MARKS.contains(key) && input.wasReleased(key)) {
        seen.add("-" + key);
      }
    }
    input.typedText().chars().forEach(c -> seen.add("U+%04X".formatted(c)));
    if (input.wheelX() != 0) {
      seen.add(input.wheelX() > 0 ? "right" : "left");
    }
    if (input.wasReleased(KeyCode.F12)) {
      reports.add(String.join(" ", seen));
      seen.clear();
    }
    if (input.wasReleased(KeyCode.F11)) {
      reports.add(END);
    }
  }

  private static String run(String command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command.split(" ")).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command + " failed: " + output);
    }
    return output;
  }
}
