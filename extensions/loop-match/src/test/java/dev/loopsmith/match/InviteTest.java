package dev.loopsmith.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Invites and addresses. No packet is sent. */
class InviteTest {
  private static final InetSocketAddress ANY_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  private final Match host = Match.host(ANY_PORT, 2);
  private final String invite = host.invite("127.0.0.1:" + host.address().getPort());

  @AfterEach
  void close() {
    host.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "\r\n", "\t\n", "\u00a0", "\ufeff", "\u200b "})
  void blanksRoundAnInviteDoNoHarm(String blank) {
    try (Match guest = Match.join(blank + invite + blank)) {
      assertThat(guest.state()).isEqualTo(MatchState.WAITING);
    }
  }

  @Test
  void everyWrongOrMissingCharacterIsNoticed() {
    for (int place = 0; place < invite.length(); place++) {
      for (String slip : List.of("", invite.charAt(place) == '1' ? "2" : "1")) {
        String typed = invite.substring(0, place) + slip + invite.substring(place + 1);
        assertThatThrownBy(() -> Match.join(typed))
            .isInstanceOf(IllegalArgumentException.class)
            .hasMessageContaining("mistyped");
      }
    }
  }

  @Test
  void eachMatchHasItsOwnSecret() {
    try (Match other = Match.serve(ANY_PORT, 2)) {
      assertThat(other.invite("localhost:1")).isNotEqualTo(host.invite("localhost:1"));
    }
  }

  @Test
  void aPortInUseIsNamedAndIsFreeOnceClosed() {
    InetSocketAddress taken = host.address();
    assertThatThrownBy(() -> Match.host(taken, 2))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContainingAll("" + taken.getPort(), "in use");
    host.close();
    try (Match next = Match.host(taken, 2)) {
      assertThat(next.address()).isEqualTo(taken);
    }
  }

  @Test
  void anotherFamilyIsAnError() {
    assertThatThrownBy(() -> host.invite("[::1]:7700"))
        .hasMessageContainingAll("is an IPv6 address", "only IPv4");
    String ofIpv6Host =
        new Invite("127.0.0.1:7700", Addresses.Family.IPV6, Secret.random()).toText();
    assertThatThrownBy(() -> Match.join(ofIpv6Host))
        .hasMessageContainingAll("is an IPv4 address", "only IPv6");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "localhost",
        "localhost:0",
        "localhost:70000",
        "::1:7700",
        "a b:1",
        "0.0.0.0:7700"
      })
  void anAddressThatNobodyCanSendToIsRefused(String address) {
    assertThatThrownBy(() -> host.invite(address))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(address);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 9})
  void theSeatsAreTwoToEight(int seats) {
    assertThatThrownBy(() -> Match.host(ANY_PORT, seats)).hasMessageContaining("2 to 8");
  }
}
