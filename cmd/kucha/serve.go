package main

import (
	"errors"
	"io"
	"net"
	"runtime"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/web"
)

// listen takes the address or, if it was not chosen by the user and is busy, any free port.
func listen(address string, chosen, lan bool) (net.Listener, error) {
	at, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, msg.New("serve.bad_address", msg.Clip(address))
	}
	if !at.IP.IsLoopback() && !lan {
		return nil, msg.New("serve.needs_lan", address)
	}
	listener, err := net.ListenTCP("tcp", at)
	if err != nil && !chosen {
		listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: at.IP})
	}
	if err != nil {
		return nil, msg.New("serve.cannot_listen", address)
	}
	return listener, nil
}

var serveUsage = usage{"serve", 0, 0, "short.serve", "long.serve", "example.serve"}

func (c *cli) serveCommand() *cobra.Command {
	var (
		address, dir   string
		lan, noBrowser bool
	)
	cmd := c.command(serveUsage, func(cmd *cobra.Command, _ []string) (err error) {
		if dir == "" {
			if dir, err = dataFolder(runtime.GOOS); err != nil {
				return err
			}
		}
		show := func(link string) {
			if !noBrowser {
				browser.Stdout, browser.Stderr = io.Discard, io.Discard
				_ = browser.OpenURL(link) // the link is on the screen anyway
			}
		}
		if link := web.RunningAt(cmd.Context(), dir); link != "" {
			c.say("serve.already", link, dir)
			show(link)
			return nil
		}
		listener, err := listen(address, cmd.Flags().Changed("addr"), lan)
		if err != nil {
			return err
		}
		workspace, err := app.OpenWorkspace(dir)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, workspace.Close()) }()
		defer workspace.StartUpkeep(cmd.Context(), c.warn)()
		return web.New(workspace, c.complain).Serve(cmd.Context(), listener, lan, func(links web.Links) {
			c.say("serve.ready", links.Teacher, dir, links.Secret)
			for _, link := range links.Pupils {
				c.say("serve.pupils", link)
			}
			go show(links.Teacher)
		})
	})
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:8080", c.T("flag.addr"))
	cmd.Flags().StringVar(&dir, "data", "", c.T("flag.data"))
	cmd.Flags().BoolVar(&lan, "lan", false, c.T("flag.lan"))
	cmd.Flags().BoolVar(&noBrowser, "no-browser", false, c.T("flag.no_browser"))
	return cmd
}
