package dev.orrery.snapshot.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a game against another JVM, over UDP on the loopback address and a bad link each way. */
class TwoProcessesTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final int TICKS = 200;

  // Only ends a run that hangs. Nothing that is asserted depends on time.
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  @Test
  void aGuestInAnotherProcessJoinsLateAndAgrees(@TempDir Path folder) throws Exception {
    Path output = folder.resolve("output");
    try (DatagramChannel socket = open()) {
      End host = new End(0, socket);
      host.runUntil(() -> host.game.tick() >= 30);
      Process guest =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  GuestProcess.class.getName(),
                  Integer.toString(socket.socket().getLocalPort()),
                  folder.toString())
              .redirectErrorStream(true)
              .redirectOutput(output.toFile())
              .start();
      try {
        host.runUntil(() -> host.hear() || !guest.isAlive(), () -> {});
        host.runUntil(() -> !guest.isAlive());
        assertThat(guest.exitValue()).as(Files.readString(output, UTF_8)).isZero();
      } finally {
        guest.destroyForcibly();
      }

      // The replay checks itself against the checksums that the other process took.
      Duel viewer = new Duel();
      Replay replay =
          Replay.start(Files.readAllBytes(folder.resolve("recording")), viewer.world, viewer::step);
      while (replay.advance() && viewer.tick() <= host.session.confirmedTick()) {
        assertThat(host.game.checksums)
            .containsEntry(viewer.tick(), viewer.checksums.get(viewer.tick()));
      }
      assertThat(viewer.inputs).doesNotContainKey(29L);
      assertThat(ticksWithGuest(viewer)).isGreaterThan(TICKS / 2);
      assertThat(host.game.replayedSteps).isPositive();
      assertThat(host.session.desyncs()).isEmpty();
    }
  }

  static final class GuestProcess {
    private GuestProcess() {}

    public static void main(String[] args) throws Exception {
      try (DatagramChannel socket = open()) {
        socket.connect(new InetSocketAddress(LOOPBACK, Integer.parseInt(args[0])));
        End guest = new End(1, socket);
        guest.runUntil(() -> ticksWithGuest(guest.game) >= TICKS);
        assertThat(guest.session.desyncs()).isEmpty();
        Files.write(Path.of(args[1], "recording"), guest.session.recording());
      }
    }
  }

  private static long ticksWithGuest(Duel game) {
    return game.inputs.values().stream().filter(all -> all.get(1).present()).count();
  }

  private static DatagramChannel open() throws IOException {
    DatagramChannel socket = DatagramChannel.open().bind(new InetSocketAddress(LOOPBACK, 0));
    socket.configureBlocking(false);
    return socket;
  }

  /** One player, with a socket. */
  private static final class End {
    final Duel game;
    final RollbackSession session;

    private final int player;
    private final DatagramChannel socket;
    private final BadLink link;
    private SocketAddress other;

    End(int player, DatagramChannel socket) throws IOException {
      this.player = player;
      this.socket = socket;
      link = new BadLink(player);
      other = socket.getRemoteAddress();
      game = player == 0 ? new Duel().withCargo() : new Duel();
      Transport transport = (to, packet) -> link.carry(() -> send(packet));
      RollbackSession.Builder builder = RollbackSession.builder(game.world, 2, game::step);
      session = player == 0 ? builder.host(transport) : builder.join(player, transport);
    }

    void runUntil(BooleanSupplier done) throws InterruptedException {
      runUntil(
          done,
          () -> {
            hear();
            session.advance(Duel.buttons(player, game.tick()));
            link.nextFrame();
          });
    }

    void runUntil(BooleanSupplier done, Runnable frame) throws InterruptedException {
      Instant limit = Instant.now().plus(PATIENCE);
      while (!done.getAsBoolean()) {
        assertThat(Instant.now()).as("player %d is still waiting", player).isBefore(limit);
        frame.run();
        Thread.sleep(4);
      }
    }

    /** Takes the packets that have arrived, and returns whether the other end is known. */
    boolean hear() {
      ByteBuffer buffer = ByteBuffer.allocate(RollbackSession.MAX_PACKET_BYTES + 1);
      try {
        for (SocketAddress from; (from = socket.receive(buffer.clear())) != null; ) {
          byte[] packet = Arrays.copyOf(buffer.array(), buffer.position());
          if (session.receive(1 - player, packet) == PacketResult.ACCEPTED) {
            other = from;
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return other != null;
    }

    private void send(byte[] packet) {
      try {
        socket.send(ByteBuffer.wrap(packet), other);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
