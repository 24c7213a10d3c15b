package web

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"kucha/internal/base/msg"
)

// network is the listening on the classroom's network, which can be switched on and off.
type network struct {
	interfaces func() []netip.Addr
	lock       sync.Mutex
	handler    http.Handler
	main       netip.AddrPort
	extra      *http.Server // nil while the network is closed
	bases      []string
}

func (n *network) isOpen() bool {
	n.lock.Lock()
	defer n.lock.Unlock()
	return n.extra != nil
}

// addresses lists the URLs at which pupils reach the server.
func (n *network) addresses() []string {
	n.lock.Lock()
	defer n.lock.Unlock()
	return n.bases
}

// prospects lists the URLs at which pupils reach the server, or will once the network is opened.
func (n *network) prospects() (bases []string) {
	n.lock.Lock()
	defer n.lock.Unlock()
	if n.extra != nil {
		return n.bases
	}
	for _, address := range n.interfaces() {
		bases = append(bases, "http://"+netip.AddrPortFrom(address, n.main.Port()).String())
	}
	return bases
}

// localAddresses lists this machine's IPv4 addresses, the usual classroom range first.
func localAddresses() (addresses []netip.Addr) {
	found, _ := net.InterfaceAddrs()
	for _, a := range found {
		prefix, err := netip.ParsePrefix(a.String())
		if err == nil && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
			addresses = append(addresses, prefix.Addr())
		}
	}
	rank := func(a netip.Addr) int { return slices.Index([]byte{172, 10, 192}, a.As4()[0]) }
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return rank(b) - rank(a) })
	return addresses
}

func httpServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 5 * time.Minute,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10, ErrorLog: log.New(io.Discard, "", 0),
	}
}

// open also listens on each of the machine's addresses, unless the main listener already faces the network.
func (n *network) open() error {
	n.lock.Lock()
	defer n.lock.Unlock()
	if n.extra != nil {
		return nil
	}
	extra, addresses := httpServer(n.handler), n.interfaces()
	if own := n.main.Addr(); !own.IsLoopback() && !own.IsUnspecified() {
		addresses = []netip.Addr{own}
	}
	var failure error
	for _, address := range addresses {
		at := netip.AddrPortFrom(address, n.main.Port()).String()
		if n.main.Addr().IsLoopback() {
			listener, err := net.Listen("tcp", at)
			if err != nil {
				failure = msg.New("serve.cannot_listen", at)
				continue
			}
			go func() { _ = extra.Serve(listener) }() // ends when the network is closed
		}
		n.bases = append(n.bases, "http://"+at)
	}
	if n.bases == nil && failure != nil {
		return failure
	}
	n.extra = extra
	return nil
}

func (n *network) close() {
	n.lock.Lock()
	extra := n.extra
	n.extra, n.bases = nil, nil
	n.lock.Unlock()
	if extra != nil {
		go stop(extra) // the request that closes the network may have come through it
	}
}

func stop(server *http.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close()
	}
}

// Links are the addresses to show once the server listens.
type Links struct {
	// Teacher is the start page; SignIn leads to it whether or not the network is open.
	Teacher, SignIn string
	Secret          string
	Pupils          []string
}

// Serve answers on the listener until the context ends. With lan it opens the pupils' pages to the network.
func (s *Server) Serve(ctx context.Context, listener net.Listener, lan bool, ready func(Links)) error {
	n := &s.network
	n.handler, n.main = s.Handler(), listener.Addr().(*net.TCPAddr).AddrPort()
	n.main = netip.AddrPortFrom(n.main.Addr().Unmap(), n.main.Port())
	own := n.main
	if own.Addr().IsUnspecified() {
		own = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), own.Port())
	}
	base := "http://" + own.String() + "/"
	links := Links{Teacher: base, SignIn: base + "login?secret=" + s.secret, Secret: s.secret}
	if lan {
		if err := n.open(); err != nil {
			return errors.Join(err, listener.Close())
		}
		links.Teacher, links.Pupils = links.SignIn, n.addresses()
	}
	defer n.close()
	server := httpServer(n.handler)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	defer s.announce(links.SignIn)()
	ready(links)
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		stop(server)
		return nil
	}
}

func switchNetwork(r *request) error {
	back, place := "/", ""
	if id := r.number("set"); id > 0 && r.value("back") == "marks" {
		back, place = setPath(int64(id), "/marks"), "#phone"
	} else if id > 0 {
		back = setPath(int64(id), "/test")
	}
	if r.value("open") == "" {
		r.network.close()
		r.phones.endAll()
		return r.redirect(back + "?done=network_closed")
	}
	r.grant(teacherCookie, r.secret)
	if err := r.network.open(); err != nil {
		return err
	}
	return r.redirect(back + "?done=network_open" + place)
}

// networkPanel is what the teacher's pages show of the network.
type networkPanel struct {
	Open      bool
	Addresses []string
	Secret    string
	// Set is the set whose page the switch leads back to, or 0.
	Set int64
}

func (r *request) networkPanel(set int64) networkPanel {
	return networkPanel{r.network.isOpen(), r.network.addresses(), r.secret, set}
}
